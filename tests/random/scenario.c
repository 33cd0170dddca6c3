/* The scenario is written while the interpreter plays it. It can therefore expect exact values,
 * which a trace rounds, and end before a number overflows. */
#include "maker.h"

#include "sim/sim.h"

enum {
    MAX_ANSWERS = 6,
    MIN_TICKS = 4,
    /* A stalled tick is a thousand steps long, and a machine that is done only repeats itself. */
    MAX_IDLE_ROUNDS = 2,
};

typedef struct {
    KkScalar values[MAX_ANSWERS];
    guint next;
    guint count;
} Answers;

typedef struct {
    Maker *maker;
    RandomSample *sample;
    GString *out;
    KkSim *sim;
    Answers *answers;  /* by the query's index */
    gboolean *entered; /* by the state's index */
} Author;

static void
note(Author *author, RandomDeed deed, gboolean happened)
{
    author->sample->activity.deeds |= happened ? deed : 0;
}

static KkScalar
on_call(const KkDecl *decl, const KkScalar *arguments G_GNUC_UNUSED, gpointer data)
{
    Author *author = data;
    Answers *answers = decl->kind == KK_TAG_QUERY ? &author->answers[decl->index] : NULL;
    note(author, RANDOM_DID_ASK_HOST, TRUE);
    if (!answers || answers->count == 0)
        return kk_scalar_zero(decl->type);
    guint turn = answers->next++;
    return answers->values[MIN(turn, answers->count - 1)];
}

static void
on_entered(const KkState *state, gpointer data)
{
    Author *author = data;
    const KkSim *sim = author->sim;
    author->sample->activity.n_entered += !author->entered[state->index];
    author->entered[state->index] = TRUE;
    note(author, RANDOM_DID_CALL, sim->n_frames > 1 && !sim->frames[sim->n_frames - 2].paused_by);
    note(author, RANDOM_DID_NEST, sim->n_frames > 2);
    note(author, RANDOM_DID_RETURN, state->kind == KK_STATE_RETURN);
    note(author, RANDOM_DID_END, state->kind == KK_STATE_END);
}

static void
on_chose(const KkState *state G_GNUC_UNUSED, const KkArrow *arrow, gpointer data)
{
    note(data, RANDOM_DID_BRANCH, kk_arrow_is_branch(arrow));
    note(data, RANDOM_DID_NOWAIT, arrow->nowait);
    note(data, RANDOM_DID_PAUSE, arrow->pauses);
    note(data, RANDOM_DID_INTERRUPT, !kk_arrow_is_branch(arrow) && !arrow->pauses);
}

static void
on_evaluated(const KkCode *code G_GNUC_UNUSED, const KkExpr *expr, KkScalar value G_GNUC_UNUSED,
             gpointer data)
{
    ((Author *)data)->sample->activity.operators |= G_GUINT64_CONSTANT(1) << expr->op;
}

static void
write_command(Author *author, const char *verb, const char *name)
{
    g_autofree char *mention = maker_dup_mention(author->maker, name);
    g_string_append_printf(author->out, "%s %s", verb, mention);
}

static KkScalar
write_value(Author *author, KkType type)
{
    KkScalar value = maker_draw_value(author->maker, type, draw_chance(author->maker->rand, 15));
    g_string_append_c(author->out, ' ');
    append_literal(author->out, value);
    return value;
}

static void
write_input(Author *author, const KkDecl *decl)
{
    GRand *rand = author->maker->rand;
    if (decl->kind == KK_TAG_EVENT && draw_chance(rand, 35)) {
        write_command(author, "raise", decl->name);
        kk_sim_raise(author->sim, decl);
    } else if (decl->kind == KK_TAG_QUERY && draw_chance(rand, 30)) {
        Answers *answers = &author->answers[decl->index];
        *answers = (Answers){.count = (guint)draw_between(rand, 1, MAX_ANSWERS)};
        write_command(author, "answer", decl->name);
        for (guint i = 0; i < answers->count; i++)
            answers->values[i] = write_value(author, decl->type);
    } else if (decl->kind < KK_TAG_EVENT && draw_chance(rand, 12)) {
        write_command(author, "set", decl->name);
        kk_sim_set(author->sim, decl, write_value(author, decl->type));
    } else {
        return;
    }
    g_string_append(author->out, draw_chance(rand, 3) ? " # \"quoted\"\n" : "\n");
}

static void
write_ticks(Author *author)
{
    static const double steps[] = {0.016, 0.1, 0.25, 0.5, 1, 1.0 / 60, 2.5, 0};
    GRand *rand = author->maker->rand;
    gboolean timed = draw_chance(rand, maker_uses(author->maker, USE_ELAPSED) ? 80 : 20);
    double dt = timed ? DRAW_FROM(rand, steps) : 0;
    int most = draw_chance(rand, 70) ? 1 : draw_between(rand, 2, 4);
    int count = 0;
    do
        kk_sim_advance(author->sim, dt);
    while (++count < most && !author->sim->stalled);

    g_string_append(author->out, timed ? "advance " : "tick");
    if (timed)
        append_literal(author->out, kk_float(dt));
    if (count > 1)
        g_string_append_printf(author->out, " %d", count);
    g_string_append_c(author->out, '\n');
    author->sample->activity.n_ticks += (guint)count;
    note(author, RANDOM_DID_STALL, author->sim->stalled);
}

static void
write_expectations(Author *author, int percent, gboolean may_fail)
{
    const KkSim *sim = author->sim;
    GRand *rand = author->maker->rand;
    const KkState *other = &sim->program->states[draw_index(rand, sim->program->n_states)];
    if (draw_chance(rand, percent)) {
        write_command(author, "expect state", kk_sim_get_state(sim)->name);
        g_string_append(author->out, sim->done ? "\nexpect done\n" : "\n");
    }
    if (may_fail || kk_sim_is_in(sim, other)) {
        write_command(author, "expect in", other->name);
        g_string_append_c(author->out, '\n');
        author->sample->passes = author->sample->passes && kk_sim_is_in(sim, other);
    }
    for (guint i = 0; i < sim->program->decls->len; i++) {
        const KkDecl *decl = sim->program->decls->pdata[i];
        if (decl->kind > KK_TAG_VAR || !draw_chance(rand, percent))
            continue;
        write_command(author, "expect", decl->name);
        g_string_append(author->out, " == ");
        append_literal(author->out, sim->values[decl->position]);
        g_string_append_c(author->out, '\n');
    }
}

/* A round that overflows is taken back. */
static gboolean
write_round(Author *author, gboolean stops)
{
    const GPtrArray *decls = author->sim->program->decls;
    gsize length = author->out->len;
    RandomActivity activity = author->sample->activity;
    for (guint i = 0; i < decls->len; i++)
        write_input(author, decls->pdata[i]);
    if (stops) {
        note(author, RANDOM_DID_STOP, !author->sim->done);
        g_string_append(author->out, "stop\n");
        kk_sim_stop(author->sim);
    } else {
        write_ticks(author);
    }
    if (author->sim->failed) {
        g_string_truncate(author->out, length);
        author->sample->activity = activity;
    }
    return !author->sim->failed;
}

gboolean
maker_write_scenario(Maker *maker, RandomSample *sample)
{
    static const KkSimHost host = {on_call, on_entered, on_chose, on_evaluated};
    const KkProgram *program = sample->program;
    g_autoptr(KkDiagnostics) diagnostics = kk_diagnostics_new();
    g_autofree Answers *answers = g_new0(Answers, program->decls->len);
    g_autofree gboolean *entered = g_new0(gboolean, program->n_states);
    Author author = {maker, sample, sample->scenario, NULL, answers, entered};
    g_autoptr(KkSim) sim = kk_sim_new(program, &host, &author, diagnostics);
    author.sim = sim;

    int n_rounds =
        maker->tiny ? draw_between(maker->rand, 6, 15) : draw_between(maker->rand, 20, 45);
    int stop_round = draw_chance(maker->rand, 3) ? 0 : draw_between(maker->rand, 3, 3 * n_rounds);
    gboolean may_fail = draw_chance(maker->rand, 12);
    int n_idle = 0;
    sample->passes = TRUE;
    write_expectations(&author, 20, FALSE);
    for (int round = 0; round < n_rounds && n_idle <= MAX_IDLE_ROUNDS; round++) {
        if (!write_round(&author, round == stop_round))
            return sample->activity.n_ticks >= MIN_TICKS;
        write_expectations(&author, 15, may_fail);
        n_idle += sim->done || sim->stalled;
    }
    write_expectations(&author, 100, FALSE);
    return TRUE;
}
