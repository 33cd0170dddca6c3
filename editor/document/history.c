#include "document/history.h"

/* The pause that ends a burst of typing. */
#define BURST_GAP (2 * G_TIME_SPAN_SECOND)
#define NEVER_SAVED G_MAXUINT

typedef struct {
    char *label;
    GArray *steps;
} Command;

struct KkHistory {
    KkMachine *machine;
    GArray *commands;
    guint n_done;
    guint saved_at;
    GArray *pending;
    KkMergeKey burst; /* of the last command, while it can still grow */
    gint64 burst_time;
};

static GArray *
new_steps(void)
{
    return g_array_new(FALSE, FALSE, sizeof(KkStep));
}

static void
clear_command(gpointer data)
{
    Command *command = data;
    g_free(command->label);
    g_array_unref(command->steps);
}

KkHistory *
kk_history_new(KkMachine *machine)
{
    KkHistory *history = g_new0(KkHistory, 1);
    history->machine = machine;
    history->commands = g_array_new(FALSE, FALSE, sizeof(Command));
    g_array_set_clear_func(history->commands, clear_command);
    history->pending = new_steps();
    return history;
}

void
kk_history_free(KkHistory *history)
{
    g_array_unref(history->commands);
    g_array_unref(history->pending);
    g_free(history);
}

static const char *
get_value(const KkStep *step)
{
    return kk_place_get_value(kk_place_of(step->element, step->part));
}

static void
swap(KkMachine *machine, KkStep *step)
{
    KkElement *element = step->element;
    if (step->part != KK_PART_TAG) {
        const char *current = get_value(step);
        if (step->part == KK_PART_TEXT)
            kk_element_set_text(machine, element, step->value);
        else
            kk_element_set(machine, element, (KkAttr)step->part, step->value);
        step->value = current;
    } else if (element->parent) {
        step->parent = element->parent;
        step->before = element->next;
        kk_element_unlink(machine, element);
    } else {
        kk_element_insert(machine, step->parent, element, step->before);
        if (element->tag == KK_TAG_MACHINE)
            machine->root = element;
    }
}

static void
take_step(KkHistory *history, KkStep step)
{
    swap(history->machine, &step);
    g_array_append_val(history->pending, step);
}

gboolean
kk_history_set(KkHistory *history, KkElement *element, int part, const char *value)
{
    KkStep step = {.element = element,
                   .part = part,
                   .value = part == KK_PART_TEXT && value && !*value ? NULL : value};
    if (g_strcmp0(get_value(&step), step.value) == 0)
        return FALSE;
    take_step(history, step);
    return TRUE;
}

void
kk_history_insert(KkHistory *history, KkElement *parent, KkElement *child, KkElement *before)
{
    g_return_if_fail(child->parent == NULL);
    take_step(history,
              (KkStep){.element = child, .part = KK_PART_TAG, .parent = parent, .before = before});
}

void
kk_history_remove(KkHistory *history, KkElement *element)
{
    g_return_if_fail(element->parent != NULL);
    take_step(history, (KkStep){.element = element, .part = KK_PART_TAG});
}

static void
take_back(KkMachine *machine, GArray *steps)
{
    for (guint i = steps->len; i-- > 0;)
        swap(machine, &g_array_index(steps, KkStep, i));
}

void
kk_history_cancel(KkHistory *history)
{
    take_back(history->machine, history->pending);
    g_array_set_size(history->pending, 0);
}

static gboolean
continues_burst(const KkHistory *history, KkMergeKey key)
{
    return key.subject && key.subject == history->burst.subject &&
           key.part == history->burst.part &&
           (key.part == KK_MERGE_DRAG || g_get_monotonic_time() - history->burst_time < BURST_GAP);
}

/* A value that is set again keeps only its oldest form. */
static void
merge_steps(GArray *steps, const GArray *later)
{
    for (guint i = 0; i < later->len; i++) {
        const KkStep *step = &g_array_index(later, KkStep, i);
        const KkStep *last = &g_array_index(steps, KkStep, steps->len - 1);
        if (step->part == KK_PART_TAG || step->element != last->element || step->part != last->part)
            g_array_append_vals(steps, step, 1);
    }
}

/* Whether the command ends where it began: a value is back, or what it added is gone again. */
static gboolean
has_no_effect(const GArray *steps)
{
    const KkStep *first = &g_array_index(steps, KkStep, 0);
    if (first->part != KK_PART_TAG)
        return steps->len == 1 && g_strcmp0(first->value, get_value(first)) == 0;
    guint n_links = 0;
    for (guint i = 0; i < steps->len; i++) {
        if (g_array_index(steps, KkStep, i).element != first->element)
            return FALSE;
        n_links += g_array_index(steps, KkStep, i).part == KK_PART_TAG;
    }
    return n_links == 2 && !first->element->parent;
}

GArray *
kk_history_commit(KkHistory *history, const char *label, KkMergeKey key)
{
    if (history->pending->len == 0)
        return NULL;
    GArray *taken = history->pending;
    history->pending = new_steps();

    if (continues_burst(history, key)) {
        GArray *steps = g_array_index(history->commands, Command, history->n_done - 1).steps;
        merge_steps(steps, taken);
        if (has_no_effect(steps)) {
            g_array_set_size(history->commands, --history->n_done);
            key.subject = NULL;
        }
    } else {
        if (history->saved_at > history->n_done)
            history->saved_at = NEVER_SAVED;
        g_array_set_size(history->commands, history->n_done++);
        g_array_append_vals(history->commands, &(Command){g_strdup(label), g_array_copy(taken)}, 1);
    }
    history->burst = key;
    history->burst_time = g_get_monotonic_time();
    return taken;
}

GArray *
kk_history_undo(KkHistory *history)
{
    if (history->n_done == 0)
        return NULL;
    GArray *steps = g_array_index(history->commands, Command, --history->n_done).steps;
    take_back(history->machine, steps);
    kk_history_end_burst(history);
    return g_array_ref(steps);
}

GArray *
kk_history_redo(KkHistory *history)
{
    if (history->n_done == history->commands->len)
        return NULL;
    GArray *steps = g_array_index(history->commands, Command, history->n_done++).steps;
    for (guint i = 0; i < steps->len; i++)
        swap(history->machine, &g_array_index(steps, KkStep, i));
    return g_array_ref(steps);
}

const char *
kk_history_get_undo_label(const KkHistory *history)
{
    return history->n_done > 0
               ? g_array_index(history->commands, Command, history->n_done - 1).label
               : NULL;
}

const char *
kk_history_get_redo_label(const KkHistory *history)
{
    return history->n_done < history->commands->len
               ? g_array_index(history->commands, Command, history->n_done).label
               : NULL;
}

void
kk_history_end_burst(KkHistory *history)
{
    history->burst.subject = NULL;
}

void
kk_history_mark_saved(KkHistory *history)
{
    history->saved_at = history->n_done;
    kk_history_end_burst(history);
}

void
kk_history_mark_unsaved(KkHistory *history)
{
    history->saved_at = NEVER_SAVED;
}

gboolean
kk_history_is_saved(const KkHistory *history)
{
    return history->saved_at == history->n_done;
}
