#include "debug/take.h"

#include "debug/moment.h"

enum {
    MAX_STEPS_BACK = 10000,
    /* Each step keeps every declaration's value, so a machine with very many has fewer. */
    MAX_KEPT_VALUES = 1000000,
};

/* How things were just before a tick. */
typedef struct {
    KkMoment *moment;
    guint64 journal_mark;
    KkScriptPlace place;
} Step;

static void
free_step(gpointer step)
{
    kk_moment_free(((Step *)step)->moment);
    g_free(step);
}

KkScript *
kk_script_new(const KkScenario *scenario)
{
    KkScript *script = g_new(KkScript, 1);
    *script = (KkScript){kk_tape_new(), kk_source_ref(scenario->source)};
    for (guint i = 0; i < scenario->commands->len; i++)
        kk_tape_append(script->tape, &g_array_index(scenario->commands, KkCommand, i));
    return script;
}

void
kk_script_free(KkScript *script)
{
    kk_tape_free(script->tape);
    kk_source_unref(script->source);
    g_free(script);
}

/* Takes @text. The first remark stands; the journal has them all. */
static void
remark(KkTake *take, KkHappeningKind kind, char *text)
{
    kk_journal_add(take->journal, kind, take->stage->story.n_ticks, NULL, text, NULL);
    if (take->remark)
        g_free(text);
    else
        take->remark = text;
}

/* Records @input, and carries it out with the tape's own copy of its values. */
static KkCue *
give(KkTake *take, KkCommand input)
{
    KkCue *cue = kk_tape_put_input(take->tape, &input);
    input.values = cue->command.values;
    kk_command_perform(&input, NULL, take->stage->sim, take->stage->answers, NULL);
    return cue;
}

static KkCue *
give_value(KkTake *take, const KkDecl *decl, KkScalar value)
{
    KkCommandKind kind = decl->kind == KK_TAG_QUERY ? KK_COMMAND_ANSWER : KK_COMMAND_SET;
    return give(take, (KkCommand){.kind = kind, .decl = decl, .values = &value, .n_values = 1});
}

void
kk_take_set(KkTake *take, const KkDecl *decl, KkScalar value)
{
    if (decl->kind != KK_TAG_EVENT) {
        give_value(take, decl, kk_scalar_widen(value, decl->type));
    } else if (value.integer) {
        give(take, (KkCommand){.kind = KK_COMMAND_RAISE, .decl = decl});
    } else {
        kk_tape_remove_input(take->tape, decl);
        take->stage->sim->raised[decl->index] = FALSE;
    }
}

KkScalar
kk_take_get(const KkTake *take, const KkDecl *decl)
{
    const KkStage *stage = take->stage;
    if (decl->kind == KK_TAG_EVENT)
        return kk_bool(stage->sim->raised[decl->index]);
    return decl->kind == KK_TAG_QUERY ? kk_answers_peek(stage->answers, decl)
                                      : stage->sim->values[decl->position];
}

static void
judge(KkTake *take, const KkCommand *expectation)
{
    KkSource *source = take->script->source;
    g_autoptr(KkDiagnostics) faults = kk_diagnostics_new();
    kk_command_perform(expectation, &(KkScenario){.source = source}, take->stage->sim,
                       take->stage->answers, faults);
    if (faults->n_errors > 0)
        remark(take, KK_HAPPENING_WARNING,
               g_strdup_printf(_("Line %u of the scenario: %s."),
                               kk_source_get_line(source, expectation->start),
                               ((const KkDiagnostic *)faults->items->pdata[0])->message));
}

static const KkCue *
peek_script(const KkTake *take)
{
    return take->script && take->place.cue < take->script->tape->cues->len
               ? kk_tape_at(take->script->tape, take->place.cue)
               : NULL;
}

/* Up to its next tick. */
static void
follow_script(KkTake *take)
{
    if (!peek_script(take) || take->stage->sim->failed)
        return;
    for (const KkCue *cue; (cue = peek_script(take));
         take->place = (KkScriptPlace){.cue = take->place.cue + 1}) {
        KkCommand command;
        if (!kk_cue_resolve(cue, take->stage->program, &command))
            continue;
        if (kk_command_is_ticks(&command) && take->place.n_ticks < command.count &&
            !take->stage->sim->done)
            return;
        if (command.kind >= KK_COMMAND_EXPECT_STATE)
            judge(take, &command);
        else if (!kk_command_is_ticks(&command))
            give(take, command);
    }
    remark(take, KK_HAPPENING_INPUT, g_strdup(_("The scenario is over.")));
}

KkTake *
kk_take_new(KkStage *stage, KkJournal *journal, const KkScript *script)
{
    KkTake *take = g_new(KkTake, 1);
    *take = (KkTake){.stage = stage,
                     .tape = kk_tape_new(),
                     .journal = journal,
                     .strings = g_string_chunk_new(256),
                     .script = script};
    kk_journal_rewind(journal, 0);
    /* The file may have other values by the time that the tape is saved. */
    for (guint i = 0; i < stage->program->decls->len; i++) {
        const KkDecl *decl = stage->program->decls->pdata[i];
        if (decl->kind == KK_TAG_PARAM || decl->kind == KK_TAG_VAR)
            give_value(take, decl, decl->value)->is_given = TRUE;
    }
    follow_script(take);
    return take;
}

void
kk_take_free(KkTake *take)
{
    g_queue_clear_full(&take->history, free_step);
    kk_stage_free(take->stage);
    kk_tape_free(take->tape);
    g_string_chunk_free(take->strings);
    g_free(take->remark);
    g_free(take);
}

static char *
dup_input_text(const KkCommand *input)
{
    if (input->kind == KK_COMMAND_RAISE)
        return g_strdup_printf(C_("fact", "%s happened"), input->decl->name);
    g_autoptr(GString) values = g_string_new(NULL);
    for (guint i = 0; i < input->n_values; i++) {
        g_string_append(values, i > 0 ? ", " : "");
        kk_scalar_append(values, input->values[i]);
    }
    return g_strdup_printf(input->kind == KK_COMMAND_SET ? _("%s is set to %s")
                                                         : _("%s answers %s"),
                           input->decl->name, values->str);
}

static void
note_inputs(KkTake *take)
{
    for (guint i = kk_tape_find_inputs(take->tape); i < take->tape->cues->len; i++) {
        const KkCue *cue = kk_tape_at(take->tape, i);
        KkCommand input;
        if (cue->is_given || !kk_cue_resolve(cue, take->stage->program, &input) || !input.decl)
            continue;
        g_autofree char *text = dup_input_text(&input);
        kk_journal_add(take->journal, KK_HAPPENING_INPUT, take->stage->story.n_ticks + 1, NULL,
                       text, NULL);
    }
}

static void
remember_step(KkTake *take)
{
    Step *step = g_new(Step, 1);
    *step = (Step){kk_moment_capture(take->stage, take->strings),
                   kk_journal_get_mark(take->journal), take->place};
    g_queue_push_tail(&take->history, step);
    if (take->history.length >
        MIN(MAX_STEPS_BACK, MAX_KEPT_VALUES / (take->stage->program->decls->len + 1) + 1))
        free_step(g_queue_pop_head(&take->history));
}

void
kk_take_tick(KkTake *take, double dt)
{
    g_clear_pointer(&take->remark, g_free);
    remember_step(take);
    note_inputs(take);
    if (peek_script(take)) {
        dt = kk_command_get_dt(&peek_script(take)->command);
        take->place.n_ticks++;
    }
    kk_tape_add_tick(take->tape, dt);
    kk_stage_tick(take->stage, dt);
    if (take->stage->sim->stalled)
        remark(take, KK_HAPPENING_WARNING,
               g_strdup(_("The machine is going round a loop of arrows that never waits.")));
    follow_script(take);
}

/* A setting always follows the file. A var's first value counts only until the first tick. */
static void
restore(KkTake *take, const KkMoment *moment)
{
    g_autoptr(GPtrArray) retuned = g_ptr_array_new();
    if (!kk_moment_restore(moment, take->stage, retuned)) {
        g_clear_pointer(&take->remark, g_free);
        remark(take, KK_HAPPENING_WARNING,
               g_strdup_printf(_("The state that was playing has gone, so it goes on from %s."),
                               kk_sim_get_state(take->stage->sim)->name));
    }
    for (guint i = 0; i < retuned->len; i++) {
        const KkDecl *decl = retuned->pdata[i];
        if (decl->kind == KK_TAG_PARAM || take->stage->story.n_ticks == 0)
            give_value(take, decl, decl->value);
    }
}

void
kk_take_step_back(KkTake *take)
{
    Step *step = g_queue_pop_tail(&take->history);
    g_return_if_fail(step);
    g_clear_pointer(&take->remark, g_free);
    kk_tape_remove_tick(take->tape);
    kk_journal_rewind(take->journal, step->journal_mark);
    take->place = step->place;
    restore(take, step->moment);
    free_step(step);
}

void
kk_take_move_to(KkTake *take, KkStage *stage)
{
    g_autoptr(KkMoment) moment = kk_moment_capture(take->stage, take->strings);
    kk_stage_free(take->stage);
    take->stage = stage;
    restore(take, moment);
}
