/* The fields of the machine and its states, which only templates read. */
#include "base/text.h"
#include "check/program.h"

const char *
kk_element_get_field(const KkElement *holder, const char *name)
{
    KK_FOR_TAGGED (field, holder, KK_TAG_FIELD) {
        g_autofree char *normalized = NULL;
        const char *own = kk_element_get(field, KK_ATTR_NAME);
        if (own && g_str_equal(kk_name_normalize(own, &normalized), name))
            return kk_is_blank(field->text) ? NULL : field->text;
    }
    return NULL;
}

/* Each chain of bases is walked once, since it may be as long as the machine. */
static void
inherit_texts(const KkProgram *program, const char **texts)
{
    g_autofree guint8 *is_settled = g_new0(guint8, program->n_states);
    for (guint i = 0; i < program->n_states; i++) {
        const KkState *giver = &program->states[i];
        while (giver->base && !texts[giver->index] && !is_settled[giver->index])
            giver = giver->base;
        for (const KkState *heir = &program->states[i]; heir != giver; heir = heir->base) {
            texts[heir->index] = texts[giver->index];
            is_settled[heir->index] = TRUE;
        }
    }
}

const char **
kk_program_dup_field_texts(const KkProgram *program, const char *name)
{
    const char **texts = NULL;
    for (guint i = 0; i < program->n_states; i++) {
        const KkState *state = &program->states[i];
        const char *text = state->has_fields ? kk_element_get_field(state->element, name) : NULL;
        if (!text)
            continue;
        if (!texts)
            texts = g_new0(const char *, program->n_states);
        texts[i] = text;
    }
    if (texts)
        inherit_texts(program, texts);
    return texts;
}
