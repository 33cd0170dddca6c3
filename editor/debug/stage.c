#include "debug/stage.h"

#include "base/bounds.h"

enum {
    /* An edit can leave a stack that the checker never allowed for, so a stage has room for any,
     * and stops short of its end. */
    STACK_LIMIT = 2 * KK_MAX_FRAMES,
    STACK_ROOM = STACK_LIMIT + 4,
};

static void
tell(char **field, const char *text)
{
    g_clear_pointer(field, g_ref_string_release);
    *field = text ? g_ref_string_new(text) : NULL;
}

static char *
share(char *text)
{
    return text ? g_ref_string_acquire(text) : NULL;
}

KkStory
kk_story_copy(const KkStory *story)
{
    return (KkStory){story->n_ticks, story->last_link, share(story->move_reason),
                     share(story->wait_reason), share(story->failure)};
}

void
kk_story_clear(KkStory *story)
{
    tell(&story->move_reason, NULL);
    tell(&story->wait_reason, NULL);
    tell(&story->failure, NULL);
}

static void
note(KkStage *stage, KkHappeningKind kind, const char *text)
{
    kk_journal_add(stage->journal, kind, stage->story.n_ticks, kk_sim_get_state(stage->sim)->name,
                   text, NULL);
}

static void
note_move(KkStage *stage, const KkElement *link, const KkState *from, const KkState *to,
          const char *reason)
{
    stage->story.last_link = link;
    tell(&stage->story.move_reason, reason);
    kk_journal_add_move(stage->journal, stage->story.n_ticks, from->name, to->name, reason);
}

static KkScalar
on_call(const KkDecl *decl, const KkScalar *arguments, gpointer data)
{
    KkStage *stage = data;
    if (decl->kind == KK_TAG_ACTION) {
        g_autoptr(GString) text = g_string_new(decl->name);
        for (guint i = 0; i < decl->n_arguments; i++) {
            g_string_append(text, i == 0 ? " " : ", ");
            kk_scalar_append(text, arguments[i]);
        }
        note(stage, KK_HAPPENING_ACTION, text->str);
    }
    return kk_answers_take(stage->answers, decl);
}

static void
on_entered(const KkState *state, gpointer data)
{
    KkStage *stage = data;
    KkSim *sim = stage->sim;
    if (!stage->follows_arrow && sim->n_frames > 1) {
        const KkState *caller = sim->frames[sim->n_frames - 2].state;
        note_move(stage, caller->element, caller, state, _("Called as a sub-flow."));
    }
    stage->follows_arrow = FALSE;
    g_ptr_array_add(stage->entered, (gpointer)state);
    g_autofree char *text = g_strdup_printf(_("Entered %s"), state->name);
    note(stage, KK_HAPPENING_ENTER, text);
    if (sim->n_frames > STACK_LIMIT || (state->kind == KK_STATE_RETURN && sim->n_frames == 1)) {
        sim->failed = TRUE;
        tell(&stage->story.failure,
             _("The machine as it is now could not have got here. Start it again."));
    }
}

static void
on_chose(const KkState *state, const KkArrow *arrow, gpointer data)
{
    KkStage *stage = data;
    g_autofree char *reason = kk_witness_dup_move_reason(stage->witness, state, arrow);
    note_move(stage, arrow->element, state, arrow->target, reason);
    stage->follows_arrow = TRUE;
}

static void
on_evaluated(const KkCode *code, const KkExpr *expr, KkScalar value, gpointer stage)
{
    if (code->condition)
        kk_witness_see(((KkStage *)stage)->witness, expr, value);
}

KkStage *
kk_stage_new(const KkMachine *machine, KkJournal *journal)
{
    static const KkSimHost HOST = {on_call, on_entered, on_chose, on_evaluated};
    g_autoptr(KkDiagnostics) problems = kk_diagnostics_new();
    g_autoptr(KkProgram) program = kk_program_check(machine, problems);
    if (program->n_errors > 0 || program->lang)
        return NULL;
    program->max_frames = STACK_ROOM;

    KkStage *stage = g_new0(KkStage, 1);
    stage->program = g_steal_pointer(&program);
    stage->faults = kk_diagnostics_new();
    stage->sim = kk_sim_new(stage->program, &HOST, stage, stage->faults);
    stage->answers = kk_answers_new(stage->program);
    stage->entered = g_ptr_array_new();
    stage->journal = journal;
    stage->witness = kk_witness_new();
    return stage;
}

void
kk_stage_free(KkStage *stage)
{
    kk_story_clear(&stage->story);
    kk_witness_free(stage->witness);
    g_ptr_array_unref(stage->entered);
    g_free(stage->answers);
    kk_sim_free(stage->sim);
    kk_diagnostics_free(stage->faults);
    kk_program_free(stage->program);
    g_free(stage);
}

static void
note_faults(KkStage *stage)
{
    for (guint i = 0; i < stage->faults->items->len; i++) {
        const KkDiagnostic *fault = stage->faults->items->pdata[i];
        note(stage, KK_HAPPENING_WARNING, fault->message);
        if (fault->severity == KK_SEVERITY_ERROR) {
            g_autofree char *failure = g_strdup_printf(
                _("The machine cannot go on: %s. Step back, or start it again."), fault->message);
            tell(&stage->story.failure, failure);
        }
    }
    kk_diagnostics_clear(stage->faults);
}

static const KkFrame *
get_top(const KkSim *sim)
{
    return &sim->frames[sim->n_frames - 1];
}

void
kk_stage_tick(KkStage *stage, double dt)
{
    KkSim *sim = stage->sim;
    stage->story.n_ticks++;
    stage->follows_arrow = get_top(sim)->chosen || get_top(sim)->fresh;
    g_ptr_array_set_size(stage->entered, 0);
    kk_witness_forget(stage->witness);
    kk_sim_advance(sim, dt);
    note_faults(stage);

    const KkFrame *top = get_top(sim);
    gboolean stays = !top->chosen && !top->fresh && !sim->done && !sim->failed && !sim->stalled;
    g_autofree char *reason = stays ? kk_witness_dup_wait_reason(stage->witness, top->state) : NULL;
    tell(&stage->story.wait_reason, reason);
}
