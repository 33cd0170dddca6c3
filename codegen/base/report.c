#include "base/report.h"

#include "base/text.h"

#include <string.h>

/* How much of a long line is shown on either side of the caret. */
enum {
    CONTEXT_CHARACTERS = 100
};

typedef struct {
    const char *bold, *error, *warning, *caret, *plain;
} Palette;

static const Palette COLOR = {"\033[1m", "\033[1;31m", "\033[1;35m", "\033[1;32m", "\033[0m"};
static const Palette NO_COLOR = {"", "", "", "", ""};

static const char *
severity_name(const KkDiagnostic *diagnostic)
{
    return diagnostic->severity == KK_SEVERITY_ERROR ? "error" : "warning";
}

/* Users' text must not reach the terminal as control codes. */
static void
append_printable(GString *out, const char *text, gssize length)
{
    g_autofree char *valid = g_utf8_make_valid(text, length);
    for (const char *p = valid; *p; p = g_utf8_next_char(p)) {
        gunichar c = g_utf8_get_char(p);
        g_string_append_unichar(out, c == '\t' || c == '\n' ? ' '
                                     : kk_is_unprintable(c) ? 0xFFFD
                                                            : c);
    }
}

static guint
display_width(const char *from, const char *to)
{
    guint width = 0;
    for (const char *p = from; p < to; p = g_utf8_next_char(p)) {
        gunichar c = g_utf8_get_char(p);
        if (kk_is_unprintable(c))
            width += 1;
        else if (!g_unichar_iszerowidth(c))
            width += g_unichar_iswide(c) ? 2 : 1;
    }
    return width;
}

static void
append_excerpt(GString *out, const KkDiagnostic *diagnostic, KkPosition position,
               const Palette *palette)
{
    const char *line = diagnostic->source->text + position.line_start;
    const char *caret = diagnostic->source->text + diagnostic->offset;
    const char *from = caret;
    const char *to = caret;
    for (int i = 0; i < CONTEXT_CHARACTERS && from > line; i++)
        from = g_utf8_prev_char(from);
    for (int i = 0; i < CONTEXT_CHARACTERS && *to && *to != '\n'; i++)
        to = g_utf8_next_char(to);

    const char *cut_before = from > line ? "..." : "";
    gsize margin_start = out->len;
    g_string_append_printf(out, "%5u", position.line);
    int margin = (int)(out->len - margin_start);
    g_string_append_printf(out, " | %s", cut_before);
    append_printable(out, from, to - from);
    g_string_append(out, *to && *to != '\n' ? "...\n" : "\n");

    int indent = (int)(strlen(cut_before) + display_width(from, caret));
    g_string_append_printf(out, "%*s | %*s%s^", margin, "", indent, "", palette->caret);
    guint width = display_width(caret, caret + MIN(diagnostic->length, (gsize)(to - caret)));
    for (guint i = 1; i < width; i++)
        g_string_append_c(out, '~');
    g_string_append_printf(out, "%s\n", palette->plain);
}

static void
append_message(GString *out, const KkDiagnostic *diagnostic)
{
    append_printable(out, diagnostic->message, -1);
    if (diagnostic->suggestion) {
        g_string_append(out, "; did you mean '");
        append_printable(out, diagnostic->suggestion, -1);
        g_string_append(out, "'?");
    }
}

static void
append_diagnostic(GString *out, const KkDiagnostic *diagnostic, const Palette *palette)
{
    KkPosition position = {0};
    g_string_append(out, palette->bold);
    append_printable(out, diagnostic->path, -1);
    if (diagnostic->source) {
        position = kk_source_get_position(diagnostic->source, diagnostic->offset);
        g_string_append_printf(out, ":%u:%u", position.line, position.column);
    }
    g_string_append_printf(out, ":%s %s%s:%s ", palette->plain,
                           diagnostic->severity == KK_SEVERITY_ERROR ? palette->error
                                                                     : palette->warning,
                           severity_name(diagnostic), palette->plain);
    append_message(out, diagnostic);
    if (diagnostic->code)
        g_string_append_printf(out, " [%s]", diagnostic->code);
    g_string_append_c(out, '\n');
    if (diagnostic->source && diagnostic->source->length > 0)
        append_excerpt(out, diagnostic, position, palette);
}

void
kk_report_text(GString *out, const KkDiagnostics *diagnostics, gboolean color)
{
    for (guint i = 0; i < diagnostics->items->len; i++)
        append_diagnostic(out, diagnostics->items->pdata[i], color ? &COLOR : &NO_COLOR);
}

void
kk_report_msbuild(GString *out, const KkDiagnostics *diagnostics)
{
    for (guint i = 0; i < diagnostics->items->len; i++) {
        const KkDiagnostic *diagnostic = diagnostics->items->pdata[i];
        append_printable(out, diagnostic->path, -1);
        if (diagnostic->source) {
            KkPosition position = kk_source_get_position(diagnostic->source, diagnostic->offset);
            g_string_append_printf(out, "(%u,%u)", position.line, position.column);
        }
        g_string_append_printf(out, ": %s %s: ", severity_name(diagnostic),
                               diagnostic->code ? diagnostic->code : "");
        append_message(out, diagnostic);
        g_string_append_c(out, '\n');
    }
}

/* JSON-GLib would bring in GIO, which doubles the start-up time of every `karakuri gen`. */
static void
append_json_member(GString *out, const char *name, const char *value)
{
    g_string_append_printf(out, "\"%s\": ", name);
    if (!value) {
        g_string_append(out, "null");
        return;
    }
    g_autofree char *valid = g_utf8_make_valid(value, -1);
    g_string_append_c(out, '"');
    for (const char *p = valid; *p; p++) {
        if (*p == '"' || *p == '\\')
            g_string_append_printf(out, "\\%c", *p);
        else if (g_ascii_iscntrl(*p))
            g_string_append_printf(out, "\\u%04x", (guint)*p);
        else
            g_string_append_c(out, *p);
    }
    g_string_append_c(out, '"');
}

void
kk_report_json(GString *out, const KkDiagnostics *diagnostics)
{
    g_string_append_c(out, '[');
    for (guint i = 0; i < diagnostics->items->len; i++) {
        const KkDiagnostic *diagnostic = diagnostics->items->pdata[i];
        KkPosition position = {0};
        if (diagnostic->source)
            position = kk_source_get_position(diagnostic->source, diagnostic->offset);
        g_string_append(out, i ? ",\n  {" : "\n  {");
        append_json_member(out, "file", diagnostic->path);
        g_string_append_printf(out, ", \"line\": %u, \"column\": %u, ", position.line,
                               position.column);
        append_json_member(out, "severity", severity_name(diagnostic));
        append_json_member(g_string_append(out, ", "), "code", diagnostic->code);
        append_json_member(g_string_append(out, ", "), "message", diagnostic->message);
        append_json_member(g_string_append(out, ", "), "suggestion", diagnostic->suggestion);
        g_string_append_c(out, '}');
    }
    g_string_append(out, diagnostics->items->len ? "\n]\n" : "]\n");
}
