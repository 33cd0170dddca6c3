#include "document/classify.h"
#include "document/document-private.h"
#include "document/notices.h"
#include "document/problem-order.h"

#include "base/number.h"

#include <math.h>

struct _KkDocument {
    GObject parent_instance;
    KkMachine *machine;
    KkHistory *history;
    KkProgram *program;
    KkDiagnostics *problems;
    KkNotices *notices;
    KkLayoutIndex *layout;    /* made when asked for */
    gboolean layout_is_stale; /* through steps of the open command */
    KkSelection *selection;

    guint depth; /* of open commands */
    char *label;
    KkMergeKey key;
    gboolean flags[3]; /* the properties, as last announced */
};

enum {
    PROP_MODIFIED = 1,
    PROP_CAN_UNDO,
    PROP_CAN_REDO,
    N_PROPS
};
enum {
    SIGNAL_CHANGED,
    SIGNAL_FLUSH,
    N_SIGNALS
};

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE(KkDocument, kk_document, G_TYPE_OBJECT)

static gboolean
get_flag(KkDocument *self, guint property)
{
    if (property == PROP_MODIFIED)
        return kk_document_is_modified(self);
    return (property == PROP_CAN_UNDO ? kk_document_get_undo_label(self)
                                      : kk_document_get_redo_label(self)) != NULL;
}

static void
announce_flags(KkDocument *self)
{
    for (guint property = PROP_MODIFIED; property < N_PROPS; property++) {
        gboolean *announced = &self->flags[property - PROP_MODIFIED];
        if (*announced == get_flag(self, property))
            continue;
        *announced = !*announced;
        g_object_notify_by_pspec(G_OBJECT(self), properties[property]);
    }
}

static void
kk_document_get_property(GObject *object, guint property, GValue *value,
                         GParamSpec *spec G_GNUC_UNUSED)
{
    g_value_set_boolean(value, get_flag(KK_DOCUMENT(object), property));
}

static void
kk_document_finalize(GObject *object)
{
    KkDocument *self = KK_DOCUMENT(object);
    g_clear_object(&self->selection);
    g_clear_pointer(&self->layout, kk_layout_index_free);
    g_clear_pointer(&self->program, kk_program_free);
    g_clear_pointer(&self->problems, kk_diagnostics_free);
    g_clear_pointer(&self->notices, kk_notices_free);
    g_clear_pointer(&self->history, kk_history_free);
    g_clear_pointer(&self->machine, kk_machine_free);
    G_OBJECT_CLASS(kk_document_parent_class)->finalize(object);
}

static void
kk_document_class_init(KkDocumentClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
    object_class->get_property = kk_document_get_property;
    object_class->finalize = kk_document_finalize;
    properties[PROP_MODIFIED] = g_param_spec_boolean("modified", NULL, NULL, FALSE, flags);
    properties[PROP_CAN_UNDO] = g_param_spec_boolean("can-undo", NULL, NULL, FALSE, flags);
    properties[PROP_CAN_REDO] = g_param_spec_boolean("can-redo", NULL, NULL, FALSE, flags);
    g_object_class_install_properties(object_class, N_PROPS, properties);
    signals[SIGNAL_CHANGED] = g_signal_new("changed", KK_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL,
                                           NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
    signals[SIGNAL_FLUSH] = g_signal_new("flush", KK_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL,
                                         NULL, NULL, G_TYPE_NONE, 0);
}

static void
kk_document_init(KkDocument *self)
{
    self->problems = kk_diagnostics_new();
    self->notices = kk_notices_new();
}

static void
check_all(KkDocument *self)
{
    g_clear_pointer(&self->program, kk_program_free);
    kk_diagnostics_clear(self->problems);
    self->program = kk_program_check(self->machine, self->problems);
    kk_problems_sort(self->problems, self->program);
}

KkDocument *
kk_document_new(KkMachine *machine)
{
    KkDocument *self = g_object_new(KK_TYPE_DOCUMENT, NULL);
    self->machine = machine ? machine : kk_machine_new(KK_UNTITLED_NAME);
    /* Problems are shown by their places, so none needs a position in the file. */
    self->machine->edited = TRUE;
    self->history = kk_history_new(self->machine);
    self->selection = kk_selection_new(self);
    check_all(self);
    return self;
}

const KkMachine *
kk_document_get_machine(KkDocument *self)
{
    return self->machine;
}

KkSelection *
kk_document_get_selection(KkDocument *self)
{
    return self->selection;
}

const KkProgram *
kk_document_get_program(KkDocument *self)
{
    return self->program;
}

const KkDiagnostics *
kk_document_get_problems(KkDocument *self)
{
    return self->problems;
}

const KkLayoutIndex *
kk_document_get_layout(KkDocument *self)
{
    if (!self->layout)
        self->layout = kk_layout_index_new(self->machine);
    return self->layout;
}

const KkLayoutIndex *
kk_document_peek_layout(KkDocument *self)
{
    return self->layout_is_stale ? NULL : kk_document_get_layout(self);
}

gboolean
kk_document_contains(KkDocument *self, const KkElement *element)
{
    return element &&
           kk_element_find_enclosing(element, KK_TAG_DOCUMENT) == self->machine->document;
}

KkElement *
kk_document_find_state(KkDocument *self, const char *name)
{
    const KkState *state = kk_program_find_state(self->program, name);
    return state ? (KkElement *)state->element : NULL;
}

/* Returns whether the problems may have changed. */
static gboolean
list_notices(KkDocument *self)
{
    if (!kk_notices_list(self->notices, self->machine, self->problems))
        return FALSE;
    kk_problems_sort(self->problems, self->program);
    return TRUE;
}

static void
announce_notices(KkDocument *self)
{
    g_autoptr(GPtrArray) items = g_ptr_array_new();
    KkChange change = {.problems = list_notices(self), .items = items};
    g_signal_emit(self, signals[SIGNAL_CHANGED], 0, &change);
}

void
kk_document_add_notices(KkDocument *self, const KkDiagnostics *warnings)
{
    kk_notices_add(self->notices, warnings);
    announce_notices(self);
}

gboolean
kk_document_can_dismiss(KkDocument *self, const KkDiagnostic *problem)
{
    return problem->owner == self->notices;
}

void
kk_document_dismiss(KkDocument *self, const KkDiagnostic *problem)
{
    kk_notices_dismiss(self->notices, problem);
    announce_notices(self);
}

/* Takes @steps, which may be NULL. */
static void
publish(KkDocument *self, GArray *steps)
{
    if (!steps)
        return;
    /* A view may let go of the document when it hears of the change. */
    g_object_ref(self);
    g_autoptr(GPtrArray) items = g_ptr_array_new();
    KkChange change = {.items = items};
    KkRecheck recheck = kk_classify_steps(steps, self->program, &change);
    g_array_unref(steps);

    if (recheck.whole ||
        (recheck.state && !kk_program_recheck_state(self->program, recheck.state, self->problems)))
        check_all(self);
    else if (recheck.state)
        kk_problems_sort(self->problems, self->program);
    change.problems = list_notices(self) || change.problems;
    if (change.graph)
        g_clear_pointer(&self->layout, kk_layout_index_free);
    self->layout_is_stale = FALSE;

    /* Views hear of the new machine first, and only then of a selection within it. */
    kk_selection_hold(self->selection);
    if (change.graph || change.declarations)
        kk_selection_prune(self->selection);
    g_signal_emit(self, signals[SIGNAL_CHANGED], 0, &change);
    kk_selection_release(self->selection);
    announce_flags(self);
    g_object_unref(self);
}

void
kk_document_begin_burst(KkDocument *self, const char *label, gconstpointer subject, int part)
{
    if (self->depth++ > 0)
        return;
    self->label = g_strdup(label);
    self->key = (KkMergeKey){subject, part};
}

void
kk_document_begin(KkDocument *self, const char *label)
{
    kk_document_begin_burst(self, label, NULL, 0);
}

void
kk_document_end(KkDocument *self)
{
    g_return_if_fail(self->depth > 0);
    if (--self->depth > 0)
        return;
    g_autofree char *label = g_steal_pointer(&self->label);
    publish(self, kk_history_commit(self->history, label, self->key));
}

void
kk_document_cancel(KkDocument *self)
{
    g_return_if_fail(self->depth == 1);
    self->depth = 0;
    g_clear_pointer(&self->label, g_free);
    kk_history_cancel(self->history);
    if (self->layout_is_stale)
        g_clear_pointer(&self->layout, kk_layout_index_free);
    self->layout_is_stale = FALSE;
}

gboolean
kk_document_is_in_command(KkDocument *self)
{
    return self->depth > 0;
}

void
kk_document_flush(KkDocument *self)
{
    g_signal_emit(self, signals[SIGNAL_FLUSH], 0);
    kk_history_end_burst(self->history);
}

void
kk_document_undo(KkDocument *self)
{
    g_return_if_fail(self->depth == 0);
    kk_document_flush(self);
    publish(self, kk_history_undo(self->history));
}

void
kk_document_redo(KkDocument *self)
{
    g_return_if_fail(self->depth == 0);
    kk_document_flush(self);
    publish(self, kk_history_redo(self->history));
}

const char *
kk_document_get_undo_label(KkDocument *self)
{
    return kk_history_get_undo_label(self->history);
}

const char *
kk_document_get_redo_label(KkDocument *self)
{
    return kk_history_get_redo_label(self->history);
}

gboolean
kk_document_is_modified(KkDocument *self)
{
    return !kk_history_is_saved(self->history);
}

void
kk_document_mark_saved(KkDocument *self)
{
    kk_history_mark_saved(self->history);
    announce_flags(self);
}

void
kk_document_mark_unsaved(KkDocument *self)
{
    kk_history_mark_unsaved(self->history);
    announce_flags(self);
}

/* Views get const elements so that they cannot change one behind the history's back. This is the
 * one place that may. */
static KkElement *
unlock(KkDocument *self, const KkElement *element)
{
    g_assert(self->depth > 0);
    return (KkElement *)element;
}

void
kk_document_set(KkDocument *self, const KkElement *element, int part, const char *value)
{
    if (!kk_document_contains(self, element))
        return;
    gboolean changed = kk_history_set(self->history, unlock(self, element), part, value);
    if (changed && (part == KK_ATTR_STATE || (element->tag == KK_TAG_GROUP &&
                                              (part == KK_ATTR_NAME || part == KK_ATTR_GROUP))))
        self->layout_is_stale = TRUE;
}

void
kk_document_set_number(KkDocument *self, const KkElement *element, KkAttr key, double value)
{
    g_autoptr(GString) text = g_string_new(NULL);
    kk_append_int(text, isnan(value) ? 0 : llround(CLAMP(value, G_MININT32, G_MAXINT32)));
    kk_document_set(self, element, (int)key, text->str);
}

static void
note_link(KkDocument *self, const KkElement *parent, const KkElement *child)
{
    if (parent->tag == KK_TAG_LAYOUT || child->tag == KK_TAG_LAYOUT || child->tag == KK_TAG_MACHINE)
        self->layout_is_stale = TRUE;
}

void
kk_document_insert(KkDocument *self, const KkElement *parent, KkElement *child,
                   const KkElement *before)
{
    if (!kk_document_contains(self, parent))
        return;
    note_link(self, parent, child);
    kk_history_insert(self->history, unlock(self, parent), child, unlock(self, before));
}

void
kk_document_remove(KkDocument *self, const KkElement *element)
{
    if (!kk_document_contains(self, element))
        return;
    note_link(self, element->parent, element);
    kk_history_remove(self->history, unlock(self, element));
}

void
kk_document_append(KkDocument *self, const KkElement *parent, KkElement *child)
{
    int rank = kk_tag_rank(parent->tag, child->tag);
    const KkElement *before = NULL;
    const KkElement *last = parent->last_child;
    for (; last && last->tag != child->tag; last = last->previous) {
        if (last->tag == KK_TAG_COMMENT ? before == last->next
                                        : kk_tag_rank(parent->tag, last->tag) > rank)
            before = last;
    }
    kk_document_insert(self, parent, child, last ? last->next : before);
}

KkElement *
kk_document_add(KkDocument *self, const KkElement *parent, KkTag tag)
{
    KkElement *child = kk_element_new(self->machine, tag);
    kk_document_append(self, parent, child);
    return child;
}

KkElement *
kk_document_import(KkDocument *self, const KkElement *element)
{
    return kk_element_copy(self->machine, element);
}

KkElement *
kk_document_need_layout(KkDocument *self)
{
    KkElement *layout = kk_element_find_child(self->machine->root, KK_TAG_LAYOUT);
    return layout ? layout : kk_document_add(self, self->machine->root, KK_TAG_LAYOUT);
}
