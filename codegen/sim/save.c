#include "sim/save.h"

#include "sim/save-words.h"

#include <string.h>

#define LONGEST_FLOAT "-0x1.0123456789abcp-1074"

static void
append_frame(GString *out, const KkFrame *frame, gboolean done)
{
    g_string_append_printf(out, "frame %s", frame->state->name);
    if (done || frame->fresh) {
        g_string_append(out, done ? " done" : " fresh");
    } else {
        g_string_append_printf(out, " ticks %d elapsed ", frame->ticks);
        kk_save_append_float(out, frame->elapsed);
        g_string_append(out, frame->has_called ? " called" : "");
        if (kk_frame_get_next(frame))
            g_string_append_printf(out, " next %s", kk_frame_get_next(frame)->name);
    }
    if (frame->paused_by && !done)
        g_string_append_printf(out, " paused %u", frame->paused_by);
    g_string_append_c(out, '\n');
}

static void
append_var(GString *out, const KkDecl *var, KkScalar value)
{
    g_string_append_printf(out, "var %s ", var->name);
    if (var->type == KK_TYPE_FLOAT)
        kk_save_append_float(out, value.real);
    else
        kk_scalar_append(out, value);
    g_string_append_c(out, '\n');
}

char *
kk_sim_dup_save(const KkSim *sim)
{
    GString *out = g_string_new(KK_SAVE_MARK " " KK_SAVE_VERSION "\n");
    g_string_append_printf(out, "machine %s\n", sim->program->name);
    for (guint i = 0; i < sim->n_frames; i++)
        append_frame(out, &sim->frames[i], sim->done);

    const GPtrArray *vars = kk_program_get_decls(sim->program, KK_TAG_VAR);
    for (guint i = 0; i < vars->len; i++) {
        const KkDecl *var = vars->pdata[i];
        append_var(out, var, sim->values[var->position]);
    }
    const GPtrArray *events = kk_program_get_decls(sim->program, KK_TAG_EVENT);
    for (guint i = 0; i < events->len; i++) {
        if (sim->raised[i])
            g_string_append_printf(out, "event %s\n", ((const KkDecl *)events->pdata[i])->name);
    }
    g_string_append_printf(out, "end %u\n", kk_save_checksum(out->str, out->len));
    return g_string_free(out, FALSE);
}

gsize
kk_save_measure(const KkProgram *program)
{
    gsize longest_name = 0;
    for (guint i = 0; i < program->n_states; i++)
        longest_name = MAX(longest_name, strlen(program->states[i].name));
    gsize frame = 2 * longest_name + strlen("frame  ticks 2147483647 elapsed " LONGEST_FLOAT
                                            " called next  paused 64\n");
    gsize size = sizeof KK_SAVE_MARK " " KK_SAVE_VERSION "\nmachine \nend 12345678\n" +
                 strlen(program->name) + program->max_frames * frame;
    for (guint i = 0; i < program->decls->len; i++) {
        const KkDecl *decl = program->decls->pdata[i];
        if (decl->kind == KK_TAG_EVENT)
            size += strlen(decl->name) + strlen("event \n");
        else if (decl->kind == KK_TAG_VAR)
            size += strlen(decl->name) + strlen("var  " LONGEST_FLOAT "\n");
    }
    return size;
}

void
kk_save_report_refusal(KkSource *save, const char *reason, KkDiagnostics *diagnostics)
{
    char *rest = NULL;
    guint64 line = g_str_has_prefix(reason, "line ")
                       ? g_ascii_strtoull(reason + strlen("line "), &rest, 10)
                       : 0;
    if (line == 0 || !g_str_has_prefix(rest, ": ")) {
        kk_error_in_file(diagnostics, save->path, "%s", reason);
        return;
    }
    const char *start = save->text;
    for (const char *end = NULL; --line > 0 && (end = strchr(start, '\n'));)
        start = end + 1;
    kk_error_at(diagnostics, save, (gsize)(start - save->text), strcspn(start, "\n"), "%s",
                rest + strlen(": "));
}
