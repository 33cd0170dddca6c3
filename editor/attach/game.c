#include "attach/game.h"

#include "attach/orders.h"
#include "attach/tuner.h"
#include "model/fingerprint.h"

enum {
    /* By the second beat, every instance that is ticked has obeyed. */
    BEATS_TO_OBEY = 2,
};

struct _KkGame {
    GObject parent_instance;
    KkDocument *document;
    KkRoster *roster;
    KkTuner *tuner;
    KkJournal *journal;
    GString *orders;
    GStrv breakpoints;

    char *fingerprint; /* NULL while no game is there */
    gint64 wanted_id;
    gint64 watched_id; /* that the game was asked for, or 0 */
    gint64 hit_id;     /* that a breakpoint holds, or 0 */
    KkSnapshot *view;
    KkSnapshot *moved; /* the last view with a move in it */
    char *refusal;
    guint beats_since_tuning;
    gboolean is_other_version;

    gboolean has_news;
    gboolean must_compare;
    gboolean must_tune;

    /* What the views see, which changes only on settling. */
    KkStatus status;
    KkSnapshot *shown;
    GArray *stack;
    GStringChunk *text;
};

static void init_instance(KkInstanceInterface *interface);

G_DEFINE_FINAL_TYPE_WITH_CODE(KkGame, kk_game, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(KK_TYPE_INSTANCE, init_instance))

/* Takes @refusal, which may be NULL. */
static void
set_refusal(KkGame *self, char *refusal)
{
    if (refusal && g_strcmp0(refusal, self->refusal) != 0)
        kk_journal_add(self->journal, KK_HAPPENING_WARNING, -1, NULL, refusal, NULL);
    self->has_news = self->has_news || refusal || self->refusal;
    g_free(self->refusal);
    self->refusal = refusal;
}

static void
give(KkGame *self, KkOrder order)
{
    if (!kk_game_is_there(self))
        return;
    gboolean is_written = kk_order_append(self->orders, order);
    set_refusal(self, is_written || order.value.type == KK_TYPE_NONE
                          ? NULL
                          : g_strdup_printf(_("The text of %s is too long to send to the game."),
                                            order.name));
}

/* Gives @verb for each of @states that is not among @others. */
static void
give_for_states(KkGame *self, const char *verb, const char *const *states,
                const char *const *others)
{
    for (; states && *states; states++) {
        if (!others || !g_strv_contains(others, *states))
            give(self, (KkOrder){verb, KK_NO_INSTANCE, .name = *states});
    }
}

static void
forget_views(KkGame *self)
{
    g_clear_pointer(&self->view, kk_snapshot_unref);
    g_clear_pointer(&self->moved, kk_snapshot_unref);
    kk_journal_rewind(self->journal, 0);
}

void
kk_game_lose(KkGame *self)
{
    g_clear_pointer(&self->fingerprint, g_free);
    set_refusal(self, NULL);
    g_string_truncate(self->orders, 0);
    kk_roster_clear(self->roster);
    self->watched_id = self->hit_id = 0;
    self->is_other_version = FALSE;
    self->has_news = TRUE;
}

static void
hear_hello(KkGame *self, const KkReply *hello)
{
    kk_game_lose(self);
    forget_views(self);
    self->fingerprint = g_strdup(hello->fingerprint);
    self->must_compare = self->must_tune = TRUE;
    kk_tuner_restart(self->tuner);
    give_for_states(self, "break", (const char *const *)self->breakpoints, NULL);
}

static void
keep_view(KkSnapshot **kept, KkSnapshot *view)
{
    g_autoptr(KkSnapshot) old G_GNUC_UNUSED = *kept;
    *kept = view ? kk_snapshot_ref(view) : NULL;
}

static void
hear_view(KkGame *self, KkSnapshot *view)
{
    if (view->id != self->watched_id)
        return;
    for (guint i = 0; i < view->moves->len; i++) {
        const KkSnapshotMove *move = &g_array_index(view->moves, KkSnapshotMove, i);
        if (move->from)
            kk_journal_add_move(self->journal, move->tick, move->from, move->to, NULL);
        else
            kk_journal_add(self->journal, KK_HAPPENING_ENTER, move->tick, move->to, move->to, NULL);
        keep_view(&self->moved, view);
    }
    keep_view(&self->view, view);
    if (view->run != KK_RUN_PAUSED && self->hit_id == view->id)
        self->hit_id = 0;
}

void
kk_game_hear(KkGame *self, const KkReply *reply)
{
    if (reply->kind != KK_REPLY_HELLO && !kk_game_is_there(self))
        return;
    self->has_news = TRUE;
    switch (reply->kind) {
    case KK_REPLY_HELLO:
        hear_hello(self, reply);
        break;
    case KK_REPLY_INSTANCE:
        kk_roster_report(self->roster, reply);
        break;
    case KK_REPLY_BEAT:
        kk_roster_beat(self->roster);
        self->beats_since_tuning++;
        break;
    case KK_REPLY_HIT:
        /* The view goes to the first that stops, and stays there while others follow. */
        if (self->hit_id == 0 || reply->id == self->watched_id)
            self->wanted_id = self->hit_id = reply->id;
        break;
    case KK_REPLY_ERROR:
        set_refusal(self, g_strdup_printf(_("The game refused a change: %s"), reply->text));
        break;
    case KK_REPLY_BYE:
        kk_game_lose(self);
        break;
    case KK_REPLY_VIEW:
        hear_view(self, reply->view);
        break;
    }
}

static void
choose_instance(KkGame *self)
{
    if (!kk_roster_find(self->roster, self->hit_id))
        self->hit_id = 0;
    KkMember *member = kk_roster_find(self->roster, self->wanted_id);
    if (!member)
        member = kk_game_get_watched(self);
    g_autoptr(KkMember) first = g_list_model_get_item(kk_roster_get_list(self->roster), 0);
    member = member ? member : first;
    if (!member || member->id == self->watched_id)
        return;
    self->wanted_id = self->watched_id = member->id;
    forget_views(self);
    kk_order_append(self->orders, (KkOrder){"watch", .id = member->id});
}

static const char *
keep_text(KkGame *self, const char *text)
{
    return text ? g_string_chunk_insert(self->text, text) : NULL;
}

static void
show_view(KkGame *self, const KkSnapshot *view)
{
    KkStatus *status = &self->status;
    for (guint i = 0; i < view->frames->len; i++) {
        const KkSnapshotFrame *frame = &g_array_index(view->frames, KkSnapshotFrame, i);
        KkActiveState state = {frame->state, .ticks = frame->ticks, .elapsed = frame->elapsed};
        g_array_append_val(self->stack, state);
    }
    status->stack = (const KkActiveState *)(gpointer)self->stack->data;
    status->depth = self->stack->len;
    status->tick = view->tick;
    status->is_paused = view->run == KK_RUN_PAUSED;
    status->is_done = view->run == KK_RUN_DONE;
    status->is_at_breakpoint = status->is_paused && self->hit_id == view->id;
    if (kk_game_get_watched(self))
        status->abilities =
            KK_CAN_SET | KK_CAN_RAISE | (status->is_done ? 0 : KK_CAN_PAUSE | KK_CAN_STEP);
}

static void
update_status(KkGame *self)
{
    KkStatus *status = &self->status;
    *status = (KkStatus){.tick = -1, .last_move.arrow = -1};
    g_array_set_size(self->stack, 0);
    g_string_chunk_clear(self->text);
    keep_view(&self->shown, self->view);
    if (self->shown)
        show_view(self, self->shown);
    if (self->moved) {
        const GArray *moves = self->moved->moves;
        const KkSnapshotMove *move = &g_array_index(moves, KkSnapshotMove, moves->len - 1);
        status->last_move.from = keep_text(self, move->from);
        status->last_move.to = keep_text(self, move->to);
    }
    status->warning = keep_text(self, self->refusal);
    if (self->shown && !kk_game_is_there(self)) {
        status->is_done = TRUE;
        status->warning = _("This is the last that the game reported.");
    }
}

void
kk_game_settle(KkGame *self)
{
    if (self->must_compare && kk_game_is_there(self)) {
        g_autofree char *ours = kk_machine_dup_fingerprint(kk_document_get_machine(self->document));
        self->is_other_version =
            kk_fingerprint_compare(ours, self->fingerprint) == KK_FINGERPRINT_OTHER_LOGIC;
        self->must_compare = FALSE;
        self->has_news = TRUE;
    }
    if (!self->has_news)
        return;
    self->has_news = FALSE;
    kk_roster_publish(self->roster);
    choose_instance(self);
    update_status(self);
    kk_journal_publish(self->journal);
    kk_instance_emit_changed(KK_INSTANCE(self));
}

gboolean
kk_game_is_there(KkGame *self)
{
    return self->fingerprint != NULL;
}

gboolean
kk_game_is_other_version(KkGame *self)
{
    return self->is_other_version;
}

static void
tune(KkGame *self)
{
    g_autoptr(GPtrArray) changes =
        kk_tuner_take_changes(self->tuner, kk_document_get_program(self->document));
    for (guint i = 0; i < changes->len; i++) {
        const KkDecl *param = changes->pdata[i];
        give(self, (KkOrder){"set", KK_EVERY_INSTANCE, param->name, param->value});
        self->beats_since_tuning = 0;
    }
    self->must_tune = FALSE;
}

char *
kk_game_take_orders(KkGame *self)
{
    if (self->must_tune && kk_game_is_there(self))
        tune(self);
    char *orders = g_strdup(self->orders->str);
    g_string_truncate(self->orders, 0);
    return orders;
}

KkRoster *
kk_game_get_roster(KkGame *self)
{
    return self->roster;
}

KkMember *
kk_game_get_watched(KkGame *self)
{
    return kk_roster_find(self->roster, self->watched_id);
}

void
kk_game_watch(KkGame *self, gint64 id)
{
    self->wanted_id = id;
    self->hit_id = 0;
    self->has_news = TRUE;
}

void
kk_game_set_all_paused(KkGame *self, gboolean paused)
{
    give(self, (KkOrder){paused ? "pause" : "resume", .id = KK_EVERY_INSTANCE});
}

/* Whether the game has had time to take every change of a setting. */
static gboolean
is_in_tune(KkGame *self)
{
    return !self->must_tune && self->beats_since_tuning >= BEATS_TO_OBEY;
}

static GPtrArray *
list_differences(KkGame *self)
{
    if (!self->view || !kk_game_get_watched(self) || !is_in_tune(self))
        return g_ptr_array_new();
    return kk_tuner_list_differences(kk_document_get_program(self->document), self->view);
}

char *
kk_game_dup_difference(KkGame *self)
{
    g_autoptr(GPtrArray) params = list_differences(self);
    return params->len > 0 ? kk_tuner_dup_description(params, self->view) : NULL;
}

void
kk_game_send_differences(KkGame *self)
{
    g_autoptr(GPtrArray) params = list_differences(self);
    for (guint i = 0; i < params->len; i++)
        kk_tuner_insist(self->tuner, params->pdata[i]);
    self->must_tune = self->has_news = TRUE;
}

static const KkStatus *
get_status(KkInstance *instance)
{
    return &KK_GAME(instance)->status;
}

static gboolean
get_value(KkInstance *instance, const char *name, KkScalar *value)
{
    KkGame *self = KK_GAME(instance);
    const KkDecl *decl = kk_program_find_decl(kk_document_get_program(self->document), name);
    const KkScalar *known = self->shown ? g_hash_table_lookup(self->shown->values, name) : NULL;
    /* A game does not report its events, and takes each at its very next tick. */
    if (decl && decl->kind == KK_TAG_EVENT) {
        *value = kk_bool(FALSE);
        return TRUE;
    }
    if (!decl || !known || !kk_type_fits(known->type, decl->type))
        return FALSE;
    /* The game lags behind a slider, and that is no difference worth showing. */
    gboolean is_lagging = !is_in_tune(self) && kk_tuner_has_tuned(self->tuner, decl);
    *value = is_lagging ? decl->value : kk_scalar_widen(*known, decl->type);
    return TRUE;
}

static KkJournal *
get_journal(KkInstance *instance)
{
    return KK_GAME(instance)->journal;
}

static void
set_paused(KkInstance *instance, gboolean paused)
{
    KkGame *self = KK_GAME(instance);
    self->hit_id = 0;
    give(self, (KkOrder){paused ? "pause" : "resume", .id = self->watched_id});
}

static void
step(KkInstance *instance)
{
    KkGame *self = KK_GAME(instance);
    self->hit_id = 0;
    give(self, (KkOrder){"step", .id = self->watched_id});
}

static void
set_value(KkInstance *instance, const char *name, KkScalar value)
{
    give(KK_GAME(instance), (KkOrder){"set", KK_GAME(instance)->watched_id, name, value});
}

static void
raise_event(KkInstance *instance, const char *event)
{
    KkGame *self = KK_GAME(instance);
    give(self, (KkOrder){"raise", self->watched_id, .name = event});
    kk_journal_add(self->journal, KK_HAPPENING_INPUT, self->status.tick, NULL, event, NULL);
    self->has_news = TRUE;
}

static void
set_breakpoints(KkInstance *instance, const char *const *states)
{
    KkGame *self = KK_GAME(instance);
    g_auto(GStrv) old = self->breakpoints;
    self->breakpoints = g_strdupv((GStrv)states);
    give_for_states(self, "unbreak", (const char *const *)old, states);
    give_for_states(self, "break", states, (const char *const *)old);
}

static void
init_instance(KkInstanceInterface *interface)
{
    interface->get_status = get_status;
    interface->get_value = get_value;
    interface->get_journal = get_journal;
    interface->set_paused = set_paused;
    interface->step = step;
    interface->set_value = set_value;
    interface->raise = raise_event;
    interface->set_breakpoints = set_breakpoints;
}

static void
on_document_changed(KkGame *self, const KkChange *change)
{
    self->must_compare = self->must_compare || change->problems;
    self->must_tune = self->must_tune || change->declarations;
}

static void
finalize(GObject *object)
{
    KkGame *self = KK_GAME(object);
    forget_views(self);
    keep_view(&self->shown, NULL);
    kk_roster_free(self->roster);
    kk_tuner_free(self->tuner);
    g_object_unref(self->journal);
    g_string_free(self->orders, TRUE);
    g_strfreev(self->breakpoints);
    g_free(self->fingerprint);
    g_free(self->refusal);
    g_array_unref(self->stack);
    g_string_chunk_free(self->text);
    G_OBJECT_CLASS(kk_game_parent_class)->finalize(object);
}

static void
kk_game_class_init(KkGameClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
}

static void
kk_game_init(KkGame *self)
{
    self->roster = kk_roster_new();
    self->journal = kk_journal_new();
    self->orders = g_string_new(NULL);
    self->stack = g_array_new(FALSE, FALSE, sizeof(KkActiveState));
    self->text = g_string_chunk_new(1);
    self->beats_since_tuning = BEATS_TO_OBEY;
    update_status(self);
}

KkGame *
kk_game_new(KkDocument *document)
{
    KkGame *self = g_object_new(KK_TYPE_GAME, NULL);
    self->document = document;
    self->tuner = kk_tuner_new(kk_document_get_program(document));
    g_signal_connect_object(document, "changed", G_CALLBACK(on_document_changed), self,
                            G_CONNECT_SWAPPED);
    return self;
}
