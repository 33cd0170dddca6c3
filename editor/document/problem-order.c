#include "document/problem-order.h"

#include <string.h>

typedef struct {
    KkDiagnostic *problem;
    guint section;
    guint child; /* of its state, from 1; 0 for the state itself */
    gboolean in_state;
} Ranked;

static Ranked
rank(KkDiagnostic *problem, const KkProgram *program)
{
    const KkElement *element = problem->place.element;
    const KkElement *holder = kk_element_find_enclosing(element, KK_TAG_STATE);
    if (!holder)
        return (Ranked){.problem = problem,
                        .section =
                            kk_element_find_enclosing(element, KK_TAG_LAYOUT) ? G_MAXUINT : 0};

    /* A state whose name is missing or taken comes after the rest. */
    const KkState *state = kk_program_find_state(program, kk_element_get(holder, KK_ATTR_NAME));
    if (!state || state->element != holder)
        return (Ranked){.problem = problem, .section = program->n_states + 1};

    Ranked ranked = {.problem = problem, .section = state->index + 1, .in_state = TRUE};
    while (element != holder && element->parent != holder)
        element = element->parent;
    for (; element && element != holder; element = element->previous)
        ranked.child++;
    return ranked;
}

static int
compare(gconstpointer left, gconstpointer right)
{
    const Ranked *a = left;
    const Ranked *b = right;
    if (a->section != b->section)
        return a->section < b->section ? -1 : 1;
    if (!a->in_state)
        return 0;
    if (a->child != b->child)
        return a->child < b->child ? -1 : 1;
    KkPlace place_a = a->problem->place;
    KkPlace place_b = b->problem->place;
    if (place_a.part != place_b.part)
        return place_b.part - place_a.part;
    if (place_a.start != place_b.start)
        return place_a.start < place_b.start ? -1 : 1;
    return strcmp(a->problem->message, b->problem->message);
}

void
kk_problems_sort(KkDiagnostics *problems, const KkProgram *program)
{
    GPtrArray *items = problems->items;
    g_autoptr(GArray) ranked = g_array_sized_new(FALSE, FALSE, sizeof(Ranked), items->len);
    for (guint i = 0; i < items->len; i++) {
        Ranked one = rank(items->pdata[i], program);
        g_array_append_val(ranked, one);
    }
    g_array_sort(ranked, compare); /* stable */
    for (guint i = 0; i < items->len; i++)
        items->pdata[i] = g_array_index(ranked, Ranked, i).problem;
}
