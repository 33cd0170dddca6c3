#include "target/lines.h"

#include "target/values.h"

#include <string.h>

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

/* A pack that cannot resume its own numbering has no directives, only comments for the reader. */
static gboolean
writes_comments(const KkPack *pack)
{
    return pack->syntax[KK_SYNTAX_RESUME_LINE] == NULL;
}

/* A cell's lines mostly follow one another in the file, but `&#10;` and XML comments break the
 * step. */
static void
trace_code(const KkJob *job, const KkCode *code, guint *origins, guint count)
{
    g_autofree guint *starts = g_new(guint, count);
    starts[0] = (guint)strspn(code->text, " \t\r\n");
    for (guint i = 1; i < count; i++) {
        const char *end = strchr(code->text + starts[i - 1], '\n');
        starts[i] = end ? (guint)(end + 1 - code->text) : starts[i - 1];
    }
    kk_place_get_lines(job->program->machine, code->place, starts, origins, count);
    gboolean in_step = writes_comments(job->pack) || origins[count - 1] == origins[0] + count - 1;
    for (guint i = 1; i < count && origins[0] > 0; i++) {
        /* Nothing may come between a backslash and the line that it continues. */
        if (in_step || (starts[i] >= 2 && code->text[starts[i] - 2] == '\\'))
            origins[i] = origins[i - 1] + 1;
    }
}

/* For each line of the output, the line of the machine that it came from, or 0. */
static guint *
trace_origins(const KkJob *job, const GArray *marks, guint n_lines)
{
    guint *origins = g_new0(guint, n_lines + 1);
    for (guint i = 0; i < marks->len; i++) {
        const KkMark *mark = &g_array_index(marks, KkMark, i);
        const KkCode *code = kk_value_get_code(mark->value);
        if (code && mark->first_line < mark->end_line && origins[mark->first_line] == 0)
            trace_code(job, code, origins + mark->first_line, mark->end_line - mark->first_line);
    }
    return origins;
}

void
kk_add_line_directives(KkJob *job, KkGeneratedFile *file, const GArray *marks)
{
    guint n_lines = kk_count_lines(file);
    g_autofree guint *origins = trace_origins(job, marks, n_lines);
    g_autofree guint *moved_to = g_new0(guint, n_lines + 1);
    Rewrite rewrite = {.job = job, .out = g_string_sized_new(file->text->len)};

    const char *text = file->text->str;
    for (guint line = 0; line < n_lines; line++) {
        guint expected = line > 0 && origins[line - 1] > 0 ? origins[line - 1] + 1 : 0;
        moved_to[line] = rewrite.n_lines;
        if (origins[line] != expected && origins[line] > 0) {
            if (job->pack->pairs_lines && expected > 0)
                add_directive(&rewrite, KK_SYNTAX_RESUME_LINE, rewrite.n_lines + 2, file->name);
            if (writes_comments(job->pack))
                g_string_append_len(rewrite.out, text, (gssize)strspn(text, " \t"));
            add_directive(&rewrite, KK_SYNTAX_LINE, origins[line], job->file);
        } else if (origins[line] != expected && *text) {
            add_directive(&rewrite, KK_SYNTAX_RESUME_LINE, rewrite.n_lines + 2, file->name);
        }
        gsize length = strcspn(text, "\n");
        length += text[length] == '\n';
        g_string_append_len(rewrite.out, text, (gssize)length);
        text += length;
        rewrite.n_lines++;
    }
    moved_to[n_lines] = rewrite.n_lines;
    kk_replace_lines(file, rewrite.out, moved_to);
}

void
kk_replace_lines(KkGeneratedFile *file, GString *text, const guint *moved_to)
{
    g_string_free(file->text, TRUE);
    file->text = text;
    for (guint i = 0; file->spans && i < file->spans->len; i++) {
        KkStateSpan *span = &g_array_index(file->spans, KkStateSpan, i);
        *span = (KkStateSpan){span->state, moved_to[span->first_line], moved_to[span->end_line]};
    }
}

guint
kk_count_lines(const KkGeneratedFile *file)
{
    guint n_lines = 1;
    for (const char *p = file->text->str; *p; p++)
        n_lines += *p == '\n';
    return n_lines;
}
