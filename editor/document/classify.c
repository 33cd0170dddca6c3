#include "document/classify.h"

#include "document/history.h"

typedef struct {
    const KkProgram *program;
    KkChange *change;
    KkRecheck recheck;
    GHashTable *listed;
} Classifier;

static void
add_item(Classifier *classifier, const KkElement *item)
{
    if (g_hash_table_add(classifier->listed, (gpointer)item))
        g_ptr_array_add(classifier->change->items, (gpointer)item);
}

/* A cell or note comes and goes with its text, unless the checker has more to say about it. */
static gboolean
is_only_text(const KkStep *step)
{
    const KkElement *element = step->element;
    if (step->part != KK_PART_TAG)
        return step->part == KK_PART_TEXT || step->part == KK_ATTR_DO ||
               step->part == KK_ATTR_LABEL;
    if (!kk_tag_is_cell(element->tag) && element->tag != KK_TAG_NOTE)
        return FALSE;
    KK_FOR_TAGGED (sibling, step->parent, element->tag) {
        if (sibling != element)
            return FALSE;
    }
    return !element->attributes && !element->first_child;
}

static void
classify_state_text(Classifier *classifier, const KkStep *step, const KkElement *state)
{
    KkTag tag = step->element->tag;
    KkRecheck *recheck = &classifier->recheck;
    add_item(classifier, state);
    if (step->part == KK_ATTR_LABEL || !(kk_tag_is_cell(tag) || kk_tag_is_arrow(tag)))
        return;
    recheck->whole = recheck->whole || (recheck->state && recheck->state != state);
    recheck->state = state;
}

static gboolean
is_appearance(int part)
{
    return part == KK_ATTR_X || part == KK_ATTR_Y || part == KK_ATTR_WIDTH ||
           part == KK_ATTR_HEIGHT || part == KK_ATTR_COLOR;
}

static void
classify_layout_step(Classifier *classifier, const KkStep *step)
{
    const KkElement *element = step->element;
    if (is_appearance(step->part)) {
        /* A faulty value brings an error with it, and takes it away again. */
        KkAttr key = (KkAttr)step->part;
        if (!kk_attribute_is_well_formed(key, step->value) ||
            !kk_attribute_is_well_formed(key, kk_element_get(element, key)))
            classifier->recheck.whole = TRUE;
    } else if (step->part != KK_PART_TEXT) {
        classifier->change->graph = TRUE;
        return;
    }
    const KkState *state =
        kk_program_find_state(classifier->program, kk_element_get(element, KK_ATTR_STATE));
    if (element->tag == KK_TAG_GROUP || element->tag == KK_TAG_STICKY)
        add_item(classifier, element);
    else if (state && kk_element_find_enclosing(state->element, KK_TAG_DOCUMENT))
        add_item(classifier, state->element);
}

static void
classify_step(Classifier *classifier, const KkStep *step)
{
    KkChange *change = classifier->change;
    const KkElement *element = step->element;
    const KkElement *holder = step->part == KK_PART_TAG ? step->parent : element;
    /* What has left the machine is covered by the step that took it out. */
    if (!kk_element_find_enclosing(holder, KK_TAG_DOCUMENT))
        return;

    const KkElement *state = kk_element_find_enclosing(holder, KK_TAG_STATE);
    if (state && is_only_text(step)) {
        classify_state_text(classifier, step, state);
    } else if (state || element->tag == KK_TAG_STATE || element->tag == KK_TAG_LAYOUT ||
               step->part == KK_ATTR_START) {
        change->graph = TRUE;
    } else if (kk_element_find_enclosing(holder, KK_TAG_LAYOUT)) {
        classify_layout_step(classifier, step);
    } else if (is_only_text(step) ||
               (element->tag == KK_TAG_GENERATE && step->part == KK_ATTR_FOLDER)) {
        add_item(classifier, kk_tag_is_declaration(element->tag)
                                 ? element
                                 : kk_element_find_enclosing(holder, KK_TAG_MACHINE));
    } else {
        change->declarations = TRUE;
        change->graph =
            change->graph || (element->tag == KK_TAG_MACHINE && step->part == KK_PART_TAG);
    }
}

KkRecheck
kk_classify_steps(const GArray *steps, const KkProgram *program, KkChange *change)
{
    g_autoptr(GHashTable) listed = g_hash_table_new(NULL, NULL);
    Classifier classifier = {.program = program, .change = change, .listed = listed};
    for (guint i = 0; i < steps->len; i++)
        classify_step(&classifier, &g_array_index(steps, KkStep, i));
    classifier.recheck.whole = classifier.recheck.whole || change->graph || change->declarations;
    change->problems = classifier.recheck.whole || classifier.recheck.state;
    return classifier.recheck;
}
