#include "edits.h"

#include <string.h>

static const KkTag CELLS[N_BRANCHES] = {KK_TAG_INIT, KK_TAG_UPDATE, KK_TAG_EXIT};

static KkElement *
add(const Draft *draft, KkElement *parent, KkTag tag, KkAttr key, const char *value)
{
    KkElement *element = kk_element_append_new(draft->machine, parent, tag);
    kk_element_set(draft->machine, element, key, value);
    return element;
}

static void
set_marked(const Draft *draft, KkElement *element, const char *prefix, guint mark)
{
    g_autofree char *text = g_strdup_printf("%s%u", prefix, mark);
    kk_element_set_text(draft->machine, element, text);
}

static void
set_marked_attribute(const Draft *draft, KkElement *element, KkAttr key, const char *prefix,
                     guint mark)
{
    g_autofree char *text = g_strdup_printf("%s%u", prefix, mark);
    kk_element_set(draft->machine, element, key, text);
}

/* The last state is left without arrows that lead to it, so that deleting it edits no other. */
static void
fill_state(Draft *draft, guint index, guint *mark)
{
    KkElement *state = draft->states[index];
    guint n_cells = index % 2 == 0 ? N_BRANCHES : N_BRANCHES - 1;
    for (guint i = 0; i < n_cells; i++)
        set_marked(draft, kk_element_append_new(draft->machine, state, CELLS[i]),
                   "a = ", (*mark)++);
    for (guint i = 0; i < N_BRANCHES; i++) {
        const KkElement *target = draft->states[(index + i / 2 + 1) % (N_STATES - 1)];
        draft->branches[index][i] =
            add(draft, state, KK_TAG_BRANCH, KK_ATTR_TO, kk_element_get(target, KK_ATTR_NAME));
        set_marked(draft, draft->branches[index][i], "b > ", (*mark)++);
    }
}

Draft
draft_new(void)
{
    Draft draft = {.machine = kk_machine_new("M")};
    KkElement *root = draft.machine->root;
    KkElement *layout = kk_element_append_new(draft.machine, root, KK_TAG_LAYOUT);
    guint mark = 1000;
    for (guint i = 0; i < N_VARS; i++) {
        draft.vars[i] = add(&draft, root, KK_TAG_VAR, KK_ATTR_NAME, (char[]){(char)('a' + i), 0});
        set_marked_attribute(&draft, draft.vars[i], KK_ATTR_VALUE, "", mark++);
    }
    for (guint i = 0; i < N_STATES; i++) {
        const char name[] = {(char)('A' + i), 0};
        draft.states[i] = add(&draft, root, KK_TAG_STATE, KK_ATTR_NAME, name);
        draft.nodes[i] = add(&draft, layout, KK_TAG_NODE, KK_ATTR_STATE, name);
    }
    for (guint i = 0; i < N_STATES; i++)
        fill_state(&draft, i, &mark);
    return draft;
}

void
draft_clear(Draft *draft)
{
    g_clear_pointer(&draft->machine, kk_machine_free);
}

Edit
edit_pick(GRand *random, guint mark)
{
    Edit edit = {.kind = (EditKind)g_rand_int_range(random, 0, N_EDIT_KINDS), .mark = mark};
    edit.state = (guint)g_rand_int_range(random, 0, N_STATES);
    edit.part = (guint)g_rand_int_range(random, 0, N_BRANCHES);
    edit.other = (guint)g_rand_int_range(random, 0, N_STATES);
    return edit;
}

/* With no @name, deletes the arrows instead. */
static void
redirect_arrows(const Draft *draft, const char *old, const char *name)
{
    KK_FOR_TAGGED (state, draft->machine->root, KK_TAG_STATE) {
        for (KkElement *arrow = state->first_child, *next = NULL; arrow; arrow = next) {
            next = arrow->next;
            if (g_strcmp0(kk_element_get(arrow, KK_ATTR_TO), old) != 0)
                continue;
            if (name)
                kk_element_set(draft->machine, arrow, KK_ATTR_TO, name);
            else
                kk_element_unlink(draft->machine, arrow);
        }
    }
}

static void
rename_state(const Draft *draft, Edit edit)
{
    KkElement *state = draft->states[edit.state];
    const char *old = kk_element_get(state, KK_ATTR_NAME);
    set_marked_attribute(draft, state, KK_ATTR_NAME, "S", edit.mark);
    const char *name = kk_element_get(state, KK_ATTR_NAME);
    if (edit.part > 0 && strlen(old) == 1)
        kk_element_set(draft->machine, state, KK_ATTR_WAS, old);
    kk_element_set(draft->machine, draft->nodes[edit.state], KK_ATTR_STATE, name);
    redirect_arrows(draft, old, name);
}

static void
edit_branch(const Draft *draft, Edit edit)
{
    KkElement *state = draft->states[edit.state];
    KkElement *branch = draft->branches[edit.state][edit.part];
    const char *target = kk_element_get(draft->states[edit.other], KK_ATTR_NAME);
    KkElement *first = kk_element_find_child(state, KK_TAG_BRANCH);
    if (!branch->parent || !draft->states[edit.other]->parent)
        return;
    if (edit.kind == EDIT_SET_CONDITION) {
        set_marked(draft, branch, "b > ", edit.mark);
    } else if (edit.kind == EDIT_AIM_BRANCH) {
        kk_element_set(draft->machine, branch, KK_ATTR_TO, target);
    } else if (edit.kind == EDIT_ADD_BRANCH) {
        KkElement *added = kk_element_new(draft->machine, KK_TAG_BRANCH);
        kk_element_set(draft->machine, added, KK_ATTR_TO, target);
        set_marked(draft, added, "b > ", edit.mark);
        kk_element_insert(draft->machine, state, added, branch);
    } else if (edit.kind == EDIT_DELETE_BRANCH) {
        kk_element_unlink(draft->machine, branch);
    } else if (branch != first) {
        kk_element_unlink(draft->machine, branch);
        kk_element_insert(draft->machine, state, branch, first);
    }
}

static void
add_comment(const Draft *draft, KkElement *state, guint mark)
{
    KkElement *comment = kk_element_append_new(draft->machine, state, KK_TAG_COMMENT);
    g_autofree char *xml = g_strdup_printf("<!-- %u -->", mark);
    kk_element_set_text(draft->machine, comment, xml);
}

void
edit_apply(Draft *draft, Edit edit)
{
    KkMachine *machine = draft->machine;
    KkElement *state = draft->states[edit.state];
    KkElement *cell = kk_element_find_child(state, CELLS[edit.part]);
    if (!state->parent)
        return;
    switch (edit.kind) {
    case EDIT_SET_CELL:
        cell = cell ? cell : kk_element_append_new(machine, state, CELLS[edit.part]);
        set_marked(draft, cell, "a = ", edit.mark);
        break;
    case EDIT_CLEAR_CELL:
        if (cell)
            kk_element_unlink(machine, cell);
        break;
    case EDIT_SET_LABEL:
        set_marked_attribute(draft, state, KK_ATTR_LABEL, "", edit.mark);
        break;
    case EDIT_ADD_COMMENT:
        add_comment(draft, state, edit.mark);
        break;
    case EDIT_RENAME_STATE:
        rename_state(draft, edit);
        break;
    case EDIT_DELETE_STATE:
        redirect_arrows(draft, kk_element_get(state, KK_ATTR_NAME), NULL);
        kk_element_unlink(machine, state);
        kk_element_unlink(machine, draft->nodes[edit.state]);
        break;
    case EDIT_ADD_STATE:
        /* There are few names, so that two sides often pick the same. */
        state = add(draft, machine->root, KK_TAG_STATE, KK_ATTR_NAME,
                    (char[]){(char)('X' + edit.part), 0});
        set_marked(draft, kk_element_append_new(machine, state, KK_TAG_NOTE), "", edit.mark);
        break;
    case EDIT_SET_VAR:
        set_marked_attribute(draft, draft->vars[edit.part], KK_ATTR_VALUE, "", edit.mark);
        break;
    case EDIT_MOVE_NODE:
        kk_element_set(machine, draft->nodes[edit.state], KK_ATTR_X, edit.part ? "10" : "20");
        break;
    default:
        edit_branch(draft, edit);
    }
}
