#include "sim/trace.h"

#include "base/number.h"

KkTrace *
kk_trace_new(FILE *stream)
{
    KkTrace *trace = g_new0(KkTrace, 1);
    trace->text = g_string_new(NULL);
    trace->stream = stream;
    trace->saves = g_ptr_array_new_with_free_func(g_free);
    return trace;
}

void
kk_trace_free(KkTrace *trace)
{
    g_string_free(trace->text, TRUE);
    g_ptr_array_unref(trace->saves);
    g_free(trace);
}

static void
start_line(KkTrace *trace, const char *verb, const char *name)
{
    g_string_append(g_string_append(trace->text, verb), name);
}

/* The stream's owner sees a failed write in ferror(). */
static void
end_line(KkTrace *trace)
{
    g_string_append_c(trace->text, '\n');
    if (trace->stream) {
        (void)fwrite(trace->text->str, 1, trace->text->len, trace->stream);
        g_string_truncate(trace->text, 0);
    }
}

void
kk_trace_tick(KkTrace *trace)
{
    kk_append_int(g_string_append(trace->text, "tick "), ++trace->n_ticks);
    end_line(trace);
}

void
kk_trace_enter(KkTrace *trace, const char *state)
{
    start_line(trace, "enter ", state);
    end_line(trace);
}

void
kk_trace_call(KkTrace *trace, const KkDecl *decl, const KkScalar *arguments, KkScalar answer)
{
    start_line(trace, decl->kind == KK_TAG_ACTION ? "do " : "ask ", decl->name);
    g_string_append_c(trace->text, '(');
    for (guint i = 0; i < decl->n_arguments; i++)
        kk_scalar_append(g_string_append(trace->text, i > 0 ? ", " : ""), arguments[i]);
    g_string_append_c(trace->text, ')');
    if (decl->kind == KK_TAG_QUERY)
        kk_scalar_append(g_string_append(trace->text, " = "), answer);
    end_line(trace);
}

void
kk_trace_stalled(KkTrace *trace)
{
    g_string_append(trace->text, "stalled");
    end_line(trace);
}

void
kk_trace_final_state(KkTrace *trace, const char *state, gboolean done)
{
    start_line(trace, "state ", state);
    g_string_append(trace->text, done ? " done" : "");
    end_line(trace);
}

void
kk_trace_final_var(KkTrace *trace, const KkDecl *var, KkScalar value)
{
    start_line(trace, "var ", var->name);
    kk_scalar_append(g_string_append(trace->text, " = "), value);
    end_line(trace);
}
