#include "document/classify.h"

#include "base/number.h"
#include "document/history.h"
#include "model/layout.h"

typedef struct {
    const KkProgram *program;
    KkChange *change;
    GPtrArray *edited_states;
    GHashTable *listed;
} Classifier;

static void
add_item(Classifier *classifier, const KkElement *item)
{
    if (item && g_hash_table_add(classifier->listed, (gpointer)item))
        g_ptr_array_add(classifier->change->items, (gpointer)item);
}

/* A cell or note comes and goes with its text, unless it has a duplicate for the checker to report.
 */
static gboolean
is_only_text(const KkStep *step, const KkElement *state)
{
    const KkElement *element = step->element;
    if (step->part != KK_PART_TAG)
        return step->part == KK_PART_TEXT || step->part == KK_ATTR_DO ||
               step->part == KK_ATTR_LABEL;
    if (!kk_tag_is_cell(element->tag) && element->tag != KK_TAG_NOTE)
        return FALSE;
    KK_FOR_TAGGED (sibling, state, element->tag) {
        if (sibling != element)
            return FALSE;
    }
    return !element->attributes && !element->first_child;
}

/* A faulty number that is replaced takes an error with it. */
static gboolean
is_only_movement(const KkStep *step)
{
    double number = 0;
    gboolean geometric = step->part == KK_ATTR_X || step->part == KK_ATTR_Y ||
                         step->part == KK_ATTR_WIDTH || step->part == KK_ATTR_HEIGHT;
    return geometric && step->value && kk_parse_float(step->value, &number) &&
           kk_layout_get_number(step->element, (KkAttr)step->part, &number);
}

static void
classify_layout_step(Classifier *classifier, const KkStep *step)
{
    const KkElement *element = step->element;
    const KkState *state =
        kk_program_find_state(classifier->program, kk_element_get(element, KK_ATTR_STATE));
    if (step->part != KK_PART_TEXT && !is_only_movement(step))
        classifier->change->graph = TRUE;
    else
        add_item(classifier, state ? state->element : element);
}

static void
classify_step(Classifier *classifier, const KkStep *step)
{
    KkChange *change = classifier->change;
    const KkElement *element = step->element;
    const KkElement *holder = step->part == KK_PART_TAG ? step->parent : element;
    const KkElement *state = kk_element_find_enclosing(holder, KK_TAG_STATE);

    if (state && is_only_text(step, state)) {
        add_item(classifier, state);
        if (!g_ptr_array_find(classifier->edited_states, state, NULL))
            g_ptr_array_add(classifier->edited_states, (gpointer)state);
    } else if (state || element->tag == KK_TAG_STATE || element->tag == KK_TAG_LAYOUT ||
               step->part == KK_ATTR_START) {
        change->graph = TRUE;
    } else if (kk_element_find_enclosing(holder, KK_TAG_LAYOUT)) {
        classify_layout_step(classifier, step);
    } else if (step->part == KK_PART_TEXT) {
        /* A cell that this same command removed is no longer within its state, and is covered by
         * that. */
        if (element->parent)
            add_item(classifier, kk_tag_is_declaration(element->tag) ? element : element->parent);
    } else {
        change->declarations = TRUE;
        change->graph =
            change->graph || (element->tag == KK_TAG_MACHINE && step->part == KK_PART_TAG);
    }
}

void
kk_classify_steps(const GArray *steps, const KkProgram *program, KkChange *change,
                  GPtrArray *edited_states)
{
    g_autoptr(GHashTable) listed = g_hash_table_new(NULL, NULL);
    Classifier classifier = {
        .program = program, .change = change, .edited_states = edited_states, .listed = listed};
    for (guint i = 0; i < steps->len; i++)
        classify_step(&classifier, &g_array_index(steps, KkStep, i));
}
