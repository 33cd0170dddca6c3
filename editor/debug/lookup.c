#include "debug/lookup.h"

static const KkState *
find_state(const KkProgram *program, const char *name)
{
    return name ? kk_program_find_state(program, name) : NULL;
}

const KkState *
kk_lookup_state(const KkProgram *program, const KkElement *element)
{
    if (!element)
        return NULL;
    const KkState *namesake = find_state(program, kk_element_get(element, KK_ATTR_NAME));
    if (namesake && namesake->element == element)
        return namesake;
    for (guint i = 0; i < program->n_states; i++) {
        if (program->states[i].element == element)
            return &program->states[i];
    }
    return namesake;
}

static const KkDecl *
find_decl(const KkProgram *program, const KkElement *element)
{
    const char *name = kk_element_get(element, KK_ATTR_NAME);
    const KkDecl *namesake = name ? kk_program_find_decl(program, name) : NULL;
    if (namesake && namesake->element == element)
        return namesake;
    for (guint i = 0; i < program->decls->len; i++) {
        const KkDecl *decl = program->decls->pdata[i];
        if (decl->element == element)
            return decl;
    }
    return namesake;
}

const KkDecl *
kk_lookup_decl(const KkProgram *program, const KkElement *element, KkType type)
{
    const KkDecl *decl = element ? find_decl(program, element) : NULL;
    return decl && decl->kind == element->tag && decl->type == type ? decl : NULL;
}

static gboolean
lead_alike(const KkElement *a, const KkElement *b)
{
    return a->tag == b->tag &&
           g_strcmp0(kk_element_get(a, KK_ATTR_TO), kk_element_get(b, KK_ATTR_TO)) == 0 &&
           g_strcmp0(kk_element_get(a, KK_ATTR_CALL), kk_element_get(b, KK_ATTR_CALL)) == 0;
}

const KkArrow *
kk_lookup_arrow(const KkState *state, const KkElement *element)
{
    if (!state || !element)
        return NULL;
    gboolean is_namesake = element->parent && element->parent != state->element;
    for (guint i = 0; i < state->n_arrows; i++) {
        const KkElement *own = state->arrows[i].element;
        if (own == element || (is_namesake && lead_alike(own, element)))
            return &state->arrows[i];
    }
    return NULL;
}

KkMove
kk_move_from_link(const KkProgram *program, const KkElement *link)
{
    gboolean is_call = link && link->tag == KK_TAG_STATE;
    const KkState *state = link ? kk_lookup_state(program, is_call ? link : link->parent) : NULL;
    const KkArrow *arrow = kk_lookup_arrow(state, link);
    if (!state)
        return (KkMove){0};
    if (is_call && state->call)
        return (KkMove){state->name, state->call->name, -1};
    if (arrow && arrow->target)
        return (KkMove){state->name, arrow->target->name, (int)(arrow - state->arrows)};
    return (KkMove){0};
}

const KkElement *
kk_move_find_link(const KkMove *move, const KkProgram *program)
{
    const KkState *from = find_state(program, move->from);
    const KkState *to = find_state(program, move->to);
    if (!from || !to)
        return NULL;
    if (move->arrow >= 0 && (guint)move->arrow < from->n_arrows &&
        from->arrows[move->arrow].target == to)
        return from->arrows[move->arrow].element;
    if (from->call == to)
        return from->element;
    for (guint i = 0; i < from->n_arrows; i++) {
        if (from->arrows[i].target == to)
            return from->arrows[i].element;
    }
    return NULL;
}
