#include "debug/player.h"

#include "debug/lookup.h"
#include "debug/take.h"
#include "debug/transcript.h"

#include <math.h>

enum {
    USUAL_SPEED = 5,
    /* A higher speed runs several ticks at a time. */
    MAX_BEATS_PER_SECOND = 60,
};

struct _KkPlayer {
    GObject parent_instance;

    KkDocument *document;
    KkJournal *journal;
    KkScript *script;
    KkTake *take;
    gboolean is_outdated; /* the document has errors, and an earlier version plays */
    GStrv breakpoints;
    gboolean is_at_breakpoint;
    guint speed;
    double dt;
    guint clock; /* 0 while paused */

    KkStatus status;
    GArray *stack; /* of KkActiveState */
    char *outlook;
};

static void init_instance(KkInstanceInterface *interface);

G_DEFINE_FINAL_TYPE_WITH_CODE(KkPlayer, kk_player, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(KK_TYPE_INSTANCE, init_instance))

static gboolean
can_tick(KkPlayer *self)
{
    return !self->take->stage->sim->done && !self->take->stage->sim->failed;
}

static KkAbilities
get_abilities(KkPlayer *self)
{
    KkAbilities abilities = self->is_outdated ? 0 : KK_CAN_RESTART;
    if (can_tick(self))
        abilities |= KK_CAN_PAUSE | KK_CAN_STEP | KK_CAN_SET | KK_CAN_RAISE | KK_CAN_WITHDRAW;
    return self->take->history.length > 0 ? abilities | KK_CAN_STEP_BACK : abilities;
}

static const char *
get_warning(KkPlayer *self)
{
    if (self->take->stage->story.failure)
        return self->take->stage->story.failure;
    return self->is_outdated
               ? _("The machine cannot be played as it is now, so its last sound version goes on.")
               : self->take->remark;
}

static char *
dup_outlook(const KkStage *stage)
{
    const KkFrame *top = &stage->sim->frames[stage->sim->n_frames - 1];
    if (stage->sim->done || stage->sim->failed)
        return NULL;
    if (top->chosen)
        return g_strdup_printf(_("Leaves for %s at the next tick."), top->chosen->target->name);
    return g_strdup(top->fresh ? _("Begins at the next tick.") : stage->story.wait_reason);
}

static void
publish(KkPlayer *self)
{
    const KkStage *stage = self->take->stage;
    g_array_set_size(self->stack, stage->sim->n_frames);
    for (guint i = 0; i < self->stack->len; i++) {
        const KkFrame *frame = &stage->sim->frames[i];
        g_array_index(self->stack, KkActiveState, i) = (KkActiveState){
            frame->state->name, frame->ticks, frame->elapsed, frame->paused_by != 0};
    }
    g_free(self->outlook);
    self->outlook = dup_outlook(stage);
    self->status = (KkStatus){
        .abilities = get_abilities(self),
        .tick = stage->story.n_ticks,
        .is_paused = self->clock == 0,
        .is_at_breakpoint = self->is_at_breakpoint,
        .is_done = stage->sim->done,
        .stack = (const KkActiveState *)self->stack->data,
        .depth = self->stack->len,
        .last_move = kk_move_from_link(stage->program, stage->story.last_link),
        .move_reason = stage->story.move_reason,
        .wait_reason = self->outlook,
        .warning = get_warning(self),
    };
    kk_journal_publish(self->journal);
    kk_instance_emit_changed(KK_INSTANCE(self));
}

static void
stop_clock(KkPlayer *self)
{
    g_clear_handle_id(&self->clock, g_source_remove);
}

static gboolean
has_entered_breakpoint(KkPlayer *self)
{
    const GPtrArray *entered = self->take->stage->entered;
    for (guint i = 0; self->breakpoints && i < entered->len; i++) {
        const KkState *state = entered->pdata[i];
        /* By the name that it has now, which an outdated program may not know. */
        const char *name = kk_element_get(state->element, KK_ATTR_NAME);
        if (name && g_strv_contains((const char *const *)self->breakpoints, name))
            return TRUE;
    }
    return FALSE;
}

static void
tick(KkPlayer *self)
{
    kk_take_tick(self->take, self->dt);
    self->is_at_breakpoint = has_entered_breakpoint(self);
    if (self->is_at_breakpoint || self->take->remark || !can_tick(self))
        stop_clock(self);
}

static gboolean
on_beat(gpointer data)
{
    KkPlayer *self = data;
    for (guint i = 0; i < MAX(self->speed / MAX_BEATS_PER_SECOND, 1) && self->clock; i++)
        tick(self);
    publish(self);
    return G_SOURCE_CONTINUE;
}

/* Below all other work, so that a machine too slow for its speed holds nothing up. */
static void
start_clock(KkPlayer *self)
{
    stop_clock(self);
    self->clock = g_timeout_add_full(G_PRIORITY_LOW, 1000 / MIN(self->speed, MAX_BEATS_PER_SECOND),
                                     on_beat, self, NULL);
}

static KkStage *
new_stage(KkPlayer *self)
{
    const KkProgram *program = kk_document_get_program(self->document);
    return program->n_errors == 0
               ? kk_stage_new(kk_document_get_machine(self->document), self->journal)
               : NULL;
}

static void
on_document_changed(KkPlayer *self, const KkChange *change)
{
    if (!change->problems && !change->graph && !change->declarations)
        return;
    KkStage *stage = new_stage(self);
    self->is_outdated = stage == NULL;
    if (stage)
        kk_take_move_to(self->take, stage);
    if (self->take->remark)
        stop_clock(self);
    publish(self);
}

static const KkStatus *
get_status(KkInstance *instance)
{
    return &KK_PLAYER(instance)->status;
}

static const KkDecl *
find_decl(KkPlayer *self, const char *name)
{
    const KkDecl *decl = kk_program_find_decl(self->take->stage->program, name);
    return decl && decl->kind != KK_TAG_ACTION ? decl : NULL;
}

static gboolean
get_value(KkInstance *instance, const char *name, KkScalar *value)
{
    KkPlayer *self = KK_PLAYER(instance);
    const KkDecl *decl = find_decl(self, name);
    if (decl)
        *value = kk_take_get(self->take, decl);
    return decl != NULL;
}

static KkJournal *
get_journal(KkInstance *instance)
{
    return KK_PLAYER(instance)->journal;
}

static void
set_paused(KkInstance *instance, gboolean paused)
{
    KkPlayer *self = KK_PLAYER(instance);
    if (paused) {
        stop_clock(self);
    } else {
        self->is_at_breakpoint = FALSE;
        g_clear_pointer(&self->take->remark, g_free);
        start_clock(self);
    }
    publish(self);
}

static void
step(KkInstance *instance)
{
    KkPlayer *self = KK_PLAYER(instance);
    stop_clock(self);
    tick(self);
    publish(self);
}

static void
step_back(KkInstance *instance)
{
    KkPlayer *self = KK_PLAYER(instance);
    stop_clock(self);
    self->is_at_breakpoint = FALSE;
    kk_take_step_back(self->take);
    publish(self);
}

static void
set_value(KkInstance *instance, const char *name, KkScalar value)
{
    KkPlayer *self = KK_PLAYER(instance);
    const KkDecl *decl = find_decl(self, name);
    if (!decl || !kk_type_fits(value.type, decl->type) ||
        (value.type == KK_TYPE_FLOAT && !isfinite(value.real)))
        return;
    kk_take_set(self->take, decl, value);
    publish(self);
}

static void
raise_event(KkInstance *instance, const char *event)
{
    const KkDecl *decl = find_decl(KK_PLAYER(instance), event);
    if (decl && decl->kind == KK_TAG_EVENT)
        set_value(instance, event, kk_bool(TRUE));
}

static void
set_breakpoints(KkInstance *instance, const char *const *states)
{
    KkPlayer *self = KK_PLAYER(instance);
    g_strfreev(self->breakpoints);
    self->breakpoints = g_strdupv((GStrv)states);
}

/* The form's answers are the game that the user has set up, so they are kept. */
static void
copy_answers(KkTake *to, const KkTake *from)
{
    const GPtrArray *queries = kk_program_get_decls(from->stage->program, KK_TAG_QUERY);
    for (guint i = 0; i < queries->len; i++) {
        const KkDecl *old = queries->pdata[i];
        const KkDecl *query = kk_lookup_decl(to->stage->program, old->element, old->type);
        if (query && from->stage->answers[i].left > 0)
            kk_take_set(to, query, kk_take_get(from, old));
    }
}

static void
begin_take(KkPlayer *self, KkStage *stage)
{
    KkTake *old = self->take;
    self->take = kk_take_new(stage, self->journal, self->script);
    if (old && !self->script)
        copy_answers(self->take, old);
    g_clear_pointer(&old, kk_take_free);
    self->is_at_breakpoint = FALSE;
    if (self->take->remark)
        stop_clock(self);
    publish(self);
}

static void
restart(KkInstance *instance)
{
    KkPlayer *self = KK_PLAYER(instance);
    begin_take(self, new_stage(self));
}

static void
init_instance(KkInstanceInterface *interface)
{
    interface->get_status = get_status;
    interface->get_value = get_value;
    interface->get_journal = get_journal;
    interface->set_paused = set_paused;
    interface->step = step;
    interface->step_back = step_back;
    interface->restart = restart;
    interface->set_value = set_value;
    interface->raise = raise_event;
    interface->set_breakpoints = set_breakpoints;
}

guint
kk_player_get_speed(KkPlayer *self)
{
    return self->speed;
}

void
kk_player_set_speed(KkPlayer *self, guint speed)
{
    self->speed = MAX(speed, 1);
    if (self->clock)
        start_clock(self);
    publish(self);
}

double
kk_player_get_dt(KkPlayer *self)
{
    return self->dt;
}

void
kk_player_set_dt(KkPlayer *self, double dt)
{
    if (isfinite(dt) && dt >= 0)
        self->dt = dt;
    publish(self);
}

gboolean
kk_player_load_scenario(KkPlayer *self, const char *path, KkDiagnostics *diagnostics)
{
    g_autoptr(KkStage) stage = new_stage(self);
    if (!stage) {
        kk_error_in_file(diagnostics, path, "%s", _("the machine cannot be played as it is now"));
        return FALSE;
    }
    g_autoptr(KkScenario) scenario = kk_scenario_load(path, stage->program, diagnostics);
    if (!scenario)
        return FALSE;
    stop_clock(self);
    g_clear_pointer(&self->script, kk_script_free);
    self->script = kk_script_new(scenario);
    begin_take(self, g_steal_pointer(&stage));
    return TRUE;
}

char *
kk_player_dup_scenario(KkPlayer *self, gboolean *is_faithful)
{
    return kk_transcript_dup(self->take->tape, self->take->stage->sim, is_faithful);
}

static void
finalize(GObject *object)
{
    KkPlayer *self = KK_PLAYER(object);
    stop_clock(self);
    g_clear_pointer(&self->take, kk_take_free);
    g_clear_pointer(&self->script, kk_script_free);
    g_object_unref(self->journal);
    g_strfreev(self->breakpoints);
    g_array_unref(self->stack);
    g_free(self->outlook);
    G_OBJECT_CLASS(kk_player_parent_class)->finalize(object);
}

static void
kk_player_class_init(KkPlayerClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
}

static void
kk_player_init(KkPlayer *self)
{
    self->journal = kk_journal_new();
    self->stack = g_array_new(FALSE, FALSE, sizeof(KkActiveState));
    self->speed = USUAL_SPEED;
    self->dt = 1.0 / USUAL_SPEED;
}

KkPlayer *
kk_player_new(KkDocument *document)
{
    g_autoptr(KkPlayer) self = g_object_new(KK_TYPE_PLAYER, NULL);
    self->document = document;
    KkStage *stage = new_stage(self);
    if (!stage)
        return NULL;
    begin_take(self, stage);
    g_signal_connect_object(document, "changed", G_CALLBACK(on_document_changed), self,
                            G_CONNECT_SWAPPED);
    return g_steal_pointer(&self);
}
