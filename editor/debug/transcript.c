#include "debug/transcript.h"

#include <string.h>

enum {
    MAX_FLOAT_LENGTH = 400, /* the smallest has 324 zeros */
};

typedef struct {
    GString *text;
    KkSim *sim;
    KkAnswers *answers;
    const KkState *expected; /* the last state that the text expects */
} Writer;

static KkScalar
on_call(const KkDecl *decl, const KkScalar *arguments G_GNUC_UNUSED, gpointer writer)
{
    return kk_answers_take(((Writer *)writer)->answers, decl);
}

/* A scenario's numbers have no exponent, so the point is moved instead. */
static char *
dup_literal(KkScalar value)
{
    g_autofree char *exact = kk_scalar_dup_exact(value);
    const char *mark = value.type == KK_TYPE_FLOAT ? strchr(exact, 'e') : NULL;
    if (!mark)
        return g_steal_pointer(&exact);
    gint64 exponent = g_ascii_strtoll(mark + 1, NULL, 10);
    gint64 n_decimals = mark - strchr(exact, '.') - 1 - exponent;
    g_autofree char *format = g_strdup_printf("%%.%df", (int)MAX(n_decimals, 1));
    return g_ascii_formatd(g_malloc(MAX_FLOAT_LENGTH), MAX_FLOAT_LENGTH, format, value.real);
}

static void
write_values(GString *text, const KkScalar *values, guint count)
{
    for (guint i = 0; i < count; i++) {
        g_autofree char *value = dup_literal(values[i]);
        g_string_append_printf(text, " %s", value);
    }
    g_string_append_c(text, '\n');
}

static void
write_input(Writer *writer, const KkCommand *input)
{
    static const char *const VERBS[] = {
        [KK_COMMAND_ANSWER] = "answer",
        [KK_COMMAND_SET] = "set",
        [KK_COMMAND_RAISE] = "raise",
        [KK_COMMAND_STOP] = "stop",
    };
    if (input->kind == KK_COMMAND_SET &&
        kk_scalar_equal(input->values[0], writer->sim->values[input->decl->position]))
        return;
    g_string_append(writer->text, VERBS[input->kind]);
    if (input->decl)
        g_string_append_printf(writer->text, " %s", input->decl->name);
    write_values(writer->text, input->values, input->n_values);
    kk_command_perform(input, NULL, writer->sim, writer->answers, NULL);
}

static void
write_run(GString *text, double dt, gint32 count)
{
    if (count == 0)
        return;
    g_autofree char *seconds = dup_literal(kk_float(dt));
    if (dt == 0)
        g_string_append(text, "tick");
    else
        g_string_append_printf(text, "advance %s", seconds);
    if (count > 1)
        g_string_append_printf(text, " %d", count);
    g_string_append_c(text, '\n');
}

static void
write_ticks(Writer *writer, const KkCommand *ticks)
{
    double dt = kk_command_get_dt(ticks);
    gint32 unwritten = 0;
    for (gint32 i = 0; i < ticks->count; i++) {
        kk_sim_advance(writer->sim, dt);
        if (writer->sim->failed)
            break;
        unwritten++;
        if (kk_sim_get_state(writer->sim) == writer->expected)
            continue;
        writer->expected = kk_sim_get_state(writer->sim);
        write_run(writer->text, dt, unwritten);
        g_string_append_printf(writer->text, "expect state %s\n", writer->expected->name);
        unwritten = 0;
    }
    write_run(writer->text, dt, unwritten);
}

static void
write_ending(Writer *writer)
{
    const KkSim *sim = writer->sim;
    g_autofree char *state = g_strdup_printf("expect state %s\n", kk_sim_get_state(sim)->name);
    if (!g_str_has_suffix(writer->text->str, state))
        g_string_append(writer->text, state);
    if (sim->done)
        g_string_append(writer->text, "expect done\n");
    const GPtrArray *vars = kk_program_get_decls(sim->program, KK_TAG_VAR);
    for (guint i = 0; i < vars->len; i++) {
        const KkDecl *var = vars->pdata[i];
        g_string_append_printf(writer->text, "expect %s ==", var->name);
        write_values(writer->text, &sim->values[var->position], 1);
    }
}

static gboolean
end_alike(const KkSim *a, const KkSim *b)
{
    gboolean alike = kk_sim_get_state(a) == kk_sim_get_state(b) && a->done == b->done &&
                     !a->failed && !b->failed;
    const GPtrArray *vars = kk_program_get_decls(a->program, KK_TAG_VAR);
    for (guint i = 0; alike && i < vars->len; i++) {
        guint position = ((const KkDecl *)vars->pdata[i])->position;
        alike = kk_scalar_equal(a->values[position], b->values[position]);
    }
    return alike;
}

char *
kk_transcript_dup(const KkTape *tape, const KkSim *played, gboolean *is_faithful)
{
    static const KkSimHost HOST = {.call = on_call};
    const KkProgram *program = played->program;
    g_autoptr(KkDiagnostics) faults = kk_diagnostics_new();
    g_autofree KkAnswers *answers = kk_answers_new(program);
    Writer writer = {.text = g_string_new(NULL), .answers = answers};
    g_autoptr(KkSim) sim = writer.sim = kk_sim_new(program, &HOST, &writer, faults);

    g_string_printf(writer.text, "# A play-through of %s.\n", program->name);
    for (guint i = 0; i < tape->cues->len && !sim->failed; i++) {
        KkCommand command;
        if (!kk_cue_resolve(kk_tape_at(tape, i), program, &command))
            continue;
        if (kk_command_is_ticks(&command))
            write_ticks(&writer, &command);
        else
            write_input(&writer, &command);
    }
    if (!sim->failed)
        write_ending(&writer);
    *is_faithful = end_alike(sim, played);
    return g_string_free(writer.text, FALSE);
}
