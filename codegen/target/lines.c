#include "target/lines.h"

#include "target/values.h"

typedef struct {
    KkJob *job;
    GString *out;
    guint n_lines; /* in `out` */
} Rewrite;

static void
add_directive(Rewrite *rewrite, KkSyntax syntax, guint line, const char *file)
{
    KkOperands operands = {.a = kk_number(line), .b = kk_text(file)};
    const KkTemplate *template = rewrite->job->pack->syntax[syntax];
    if (!template)
        return;
    g_string_append(rewrite->out,
                    kk_render_text(rewrite->job->renderer, template, kk_operands_value(&operands)));
    g_string_append_c(rewrite->out, '\n');
    rewrite->n_lines++;
}

/* For each line of the output, the line of the machine that it came from, or 0. */
static guint *
trace_origins(const KkMachine *machine, const GArray *marks, guint n_lines)
{
    guint *origins = g_new0(guint, n_lines + 1);
    for (guint i = 0; i < marks->len; i++) {
        const KkMark *mark = &g_array_index(marks, KkMark, i);
        const KkCode *code = kk_value_get_code(mark->value);
        guint first = code ? kk_place_get_line(machine, code->place) : 0;
        for (guint line = mark->first_line; first > 0 && line < mark->end_line; line++) {
            if (origins[line] == 0)
                origins[line] = first + line - mark->first_line;
        }
    }
    return origins;
}

void
kk_add_line_directives(KkJob *job, KkGeneratedFile *file, const GArray *marks)
{
    guint n_lines = 1;
    for (const char *p = file->text->str; *p; p++)
        n_lines += *p == '\n';
    g_autofree guint *origins = trace_origins(job->program->machine, marks, n_lines);
    g_autofree guint *moved_to = g_new0(guint, n_lines + 1);
    Rewrite rewrite = {.job = job, .out = g_string_sized_new(file->text->len)};

    const char *text = file->text->str;
    for (guint line = 0; line < n_lines; line++) {
        guint expected = line > 0 && origins[line - 1] > 0 ? origins[line - 1] + 1 : 0;
        moved_to[line] = rewrite.n_lines;
        if (origins[line] != expected && origins[line] > 0)
            add_directive(&rewrite, KK_SYNTAX_LINE, origins[line], job->file);
        else if (origins[line] != expected && *text)
            add_directive(&rewrite, KK_SYNTAX_RESUME_LINE, rewrite.n_lines + 2, file->name);
        gsize length = strcspn(text, "\n");
        length += text[length] == '\n';
        g_string_append_len(rewrite.out, text, (gssize)length);
        text += length;
        rewrite.n_lines++;
    }
    moved_to[n_lines] = rewrite.n_lines;

    g_string_free(file->text, TRUE);
    file->text = rewrite.out;
    for (guint i = 0; file->spans && i < file->spans->len; i++) {
        KkStateSpan *span = &g_array_index(file->spans, KkStateSpan, i);
        *span = (KkStateSpan){span->state, moved_to[span->first_line], moved_to[span->end_line]};
    }
}
