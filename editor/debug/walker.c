#include "debug/walker.h"

#include "base/bounds.h"
#include "debug/lookup.h"

typedef struct {
    const KkElement *state;
    gboolean has_called;
    guint paused_by; /* as in a KkFrame */
} Frame;

/* Where the walk is after some choices. */
typedef struct {
    Frame frames[KK_MAX_FRAMES];
    guint depth;
    gboolean is_done;
    const KkElement *last_link;
    guint64 journal_mark;
} Spot;

typedef struct {
    guint level;
    const KkElement *link;
} Way;

struct _KkWalker {
    GObject parent_instance;

    KkDocument *document;
    KkJournal *journal;
    GArray *spots; /* the last is the present */

    KkStatus status;
    KkActiveState stack[KK_MAX_FRAMES];
    GArray *ways;    /* of Way */
    GArray *choices; /* the same, as KkMoves */
};

static void init_instance(KkInstanceInterface *interface);

G_DEFINE_FINAL_TYPE_WITH_CODE(KkWalker, kk_walker, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(KK_TYPE_INSTANCE, init_instance))

static Spot *
get_spot(KkWalker *self)
{
    return &g_array_index(self->spots, Spot, self->spots->len - 1);
}

static const KkState *
get_state(KkWalker *self, guint level)
{
    return kk_lookup_state(kk_document_get_program(self->document),
                           get_spot(self)->frames[level].state);
}

static void
cut_stack(Spot *spot, guint depth)
{
    spot->depth = depth;
    for (guint i = 0; i < depth; i++) {
        if (spot->frames[i].paused_by >= depth)
            spot->frames[i].paused_by = 0;
    }
}

static void
enter(Spot *spot, const KkState *state)
{
    if (state->kind == KK_STATE_RETURN && spot->depth > 0) {
        cut_stack(spot, spot->depth);
        return;
    }
    spot->is_done = state->kind != KK_STATE_PLAIN;
    if (spot->is_done)
        spot->depth = 0;
    spot->frames[spot->depth++] = (Frame){.state = state->element};
}

/* Drops the states that an edit has removed. */
static void
mend(KkWalker *self)
{
    Spot *spot = get_spot(self);
    guint depth = 0;
    while (depth < spot->depth && get_state(self, depth))
        depth++;
    cut_stack(spot, self->spots->len > 1 ? depth : 0);
    const KkState *start = kk_document_get_program(self->document)->start;
    if (spot->depth == 0 && start)
        enter(spot, start);
}

static void
offer(KkWalker *self, guint level, const KkElement *link)
{
    KkMove move = kk_move_from_link(kk_document_get_program(self->document), link);
    if (!move.from)
        return;
    g_array_append_val(self->choices, move);
    g_array_append_vals(self->ways, &(Way){level, link}, 1);
}

/* A state calls before it tries a branch, and again for as long as it waits. Those below the top
 * can only be interrupted. */
static void
offer_ways_out(KkWalker *self, guint level)
{
    const Spot *spot = get_spot(self);
    const KkState *state = get_state(self, level);
    gboolean is_top = level + 1 == spot->depth;
    gboolean has_room = spot->depth < KK_MAX_FRAMES;
    gboolean must_call = state->call && !spot->frames[level].has_called;
    if (is_top && has_room && (must_call || state->cells[KK_CELL_WAIT]))
        offer(self, level, state->element);
    for (guint i = is_top && !must_call ? 0 : state->n_branches; i < state->n_arrows; i++) {
        if (has_room || !state->arrows[i].pauses)
            offer(self, level, state->arrows[i].element);
    }
}

static void
publish(KkWalker *self)
{
    mend(self);
    const Spot *spot = get_spot(self);
    g_array_set_size(self->ways, 0);
    g_array_set_size(self->choices, 0);
    for (guint i = spot->depth; i-- > 0;) {
        self->stack[i] = (KkActiveState){.state = get_state(self, i)->name,
                                         .is_paused = spot->frames[i].paused_by != 0};
        if (!spot->is_done && !self->stack[i].is_paused)
            offer_ways_out(self, i);
    }
    const char *advice = self->ways->len > 0
                             ? _("The editor cannot run this machine’s code, so choose the way.")
                             : _("No arrow leads out of this state.");
    self->status = (KkStatus){
        .abilities = KK_CAN_RESTART | KK_CAN_CHOOSE | (self->spots->len > 1 ? KK_CAN_STEP_BACK : 0),
        .tick = -1,
        .is_paused = TRUE,
        .is_done = spot->is_done,
        .stack = self->stack,
        .depth = spot->depth,
        .last_move = kk_move_from_link(kk_document_get_program(self->document), spot->last_link),
        .wait_reason = spot->is_done || spot->depth == 0 ? NULL : advice,
        .warning = spot->depth == 0 ? _("The machine has no start state.") : NULL,
        .choices = (const KkMove *)self->choices->data,
        .n_choices = self->choices->len,
    };
    kk_journal_publish(self->journal);
    kk_instance_emit_changed(KK_INSTANCE(self));
}

static void
choose(KkInstance *instance, guint choice)
{
    KkWalker *self = KK_WALKER(instance);
    Way way = g_array_index(self->ways, Way, choice);
    const KkState *state = get_state(self, way.level);
    const KkArrow *arrow = kk_lookup_arrow(state, way.link);
    const KkState *target = arrow ? arrow->target : state->call;
    Spot spot = *get_spot(self);
    if (!arrow)
        spot.frames[way.level].has_called = TRUE;
    else if (!arrow->pauses)
        spot.depth = way.level;
    for (guint i = way.level; arrow && i < spot.depth; i++) {
        if (spot.frames[i].paused_by == 0)
            spot.frames[i].paused_by = spot.depth;
    }
    enter(&spot, target);
    spot.last_link = way.link;
    kk_journal_add_move(self->journal, -1, state->name, target->name, NULL);
    spot.journal_mark = kk_journal_get_mark(self->journal);
    g_array_append_val(self->spots, spot);
    publish(self);
}

static void
go_back_to(KkWalker *self, guint n_spots)
{
    g_array_set_size(self->spots, n_spots);
    kk_journal_rewind(self->journal, get_spot(self)->journal_mark);
    publish(self);
}

static void
step_back(KkInstance *instance)
{
    go_back_to(KK_WALKER(instance), KK_WALKER(instance)->spots->len - 1);
}

static void
restart(KkInstance *instance)
{
    go_back_to(KK_WALKER(instance), 1);
}

static const KkStatus *
get_status(KkInstance *instance)
{
    return &KK_WALKER(instance)->status;
}

static gboolean
get_value(KkInstance *instance G_GNUC_UNUSED, const char *name G_GNUC_UNUSED,
          KkScalar *value G_GNUC_UNUSED)
{
    return FALSE;
}

static KkJournal *
get_journal(KkInstance *instance)
{
    return KK_WALKER(instance)->journal;
}

/* It stops in every state as it is. */
static void
set_breakpoints(KkInstance *instance G_GNUC_UNUSED, const char *const *states G_GNUC_UNUSED)
{
}

static void
init_instance(KkInstanceInterface *interface)
{
    interface->get_status = get_status;
    interface->get_value = get_value;
    interface->get_journal = get_journal;
    interface->set_breakpoints = set_breakpoints;
    interface->step_back = step_back;
    interface->restart = restart;
    interface->choose = choose;
}

static void
finalize(GObject *object)
{
    KkWalker *self = KK_WALKER(object);
    g_object_unref(self->journal);
    g_array_unref(self->spots);
    g_array_unref(self->ways);
    g_array_unref(self->choices);
    G_OBJECT_CLASS(kk_walker_parent_class)->finalize(object);
}

static void
kk_walker_class_init(KkWalkerClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
}

static void
kk_walker_init(KkWalker *self)
{
    self->journal = kk_journal_new();
    self->spots = g_array_new(FALSE, TRUE, sizeof(Spot));
    self->ways = g_array_new(FALSE, FALSE, sizeof(Way));
    self->choices = g_array_new(FALSE, FALSE, sizeof(KkMove));
}

KkWalker *
kk_walker_new(KkDocument *document)
{
    KkWalker *self = g_object_new(KK_TYPE_WALKER, NULL);
    self->document = document;
    go_back_to(self, 1);
    g_signal_connect_object(document, "changed", G_CALLBACK(publish), self, G_CONNECT_SWAPPED);
    return self;
}
