#include "target/long-lines.h"

#include "target/lines.h"

#include <string.h>

enum {
    NARROWEST = 40,
    CONTINUED_INDENT = 4,
    QUOTED_START = 40, /* characters of a line that an error shows */
};

static const char *
read_mark(const KkPack *pack, const char *key, KkDiagnostics *diagnostics)
{
    const KkSetting *mark = kk_manifest_find(pack->manifest, "long-lines", "", key);
    if (mark && *mark->value)
        return mark->value;
    g_autofree char *what = g_strdup_printf(_("'%s' in [%s]"), key, "long-lines");
    kk_pack_report_missing(pack, what, diagnostics);
    return "";
}

void
kk_long_lines_read(KkPack *pack, KkDiagnostics *diagnostics)
{
    KkLongLines *rules = &pack->long_lines;
    rules->width = kk_setting_get_limit(kk_manifest_find(pack->manifest, "long-lines", "", "width"),
                                        NARROWEST, diagnostics);
    if (rules->width == G_MAXUINT)
        return;
    rules->max_continuations = kk_setting_get_limit(
        kk_manifest_find(pack->manifest, "long-lines", "", "max-continuations"), 1, diagnostics);
    rules->continuation = read_mark(pack, "continuation", diagnostics);
    rules->concatenation = read_mark(pack, "concatenation", diagnostics);
}

static gboolean
starts_character(char byte)
{
    return ((guchar)byte & 0xC0) != 0x80;
}

/* The last place within @room bytes where code may be broken, or 0. A space is better than the
 * inside of a string, unless it would leave the line half empty. */
static gsize
find_code_break(const char *text, gsize room, gboolean *in_string)
{
    gsize space = 0;
    gsize inside = 0;
    gboolean quoted = *in_string;
    for (gsize i = 0; i <= room; i++) {
        if (quoted && starts_character(text[i]) && text[i] != '"')
            inside = i;
        else if (!quoted && text[i] == ' ')
            space = i;
        quoted ^= text[i] == '"';
    }
    *in_string = inside > space && space < room / 2;
    return *in_string ? inside : space;
}

static gsize
find_comment_break(const char *text, gsize room)
{
    for (gsize i = room; i > room / 2; i--) {
        if (text[i] == ' ')
            return i;
    }
    while (room > 0 && !starts_character(text[room]))
        room--;
    return room;
}

/* Returns the number of lines that it became, or 0 if it cannot be made to fit. */
static guint
append_broken(const KkPack *pack, GString *out, const char *text, const char *end)
{
    const KkLongLines *rules = &pack->long_lines;
    gsize indent = strspn(text, " \t");
    gboolean is_comment = pack->line_comment && g_str_has_prefix(text + indent, pack->line_comment);
    gsize ending =
        is_comment ? 0
                   : strlen("\"  ") + strlen(rules->concatenation) + strlen(rules->continuation);
    gboolean in_string = FALSE;
    gsize start = out->len;
    guint n_lines = 1;
    g_string_append_len(out, text, (gssize)indent);
    for (text += indent; out->len - start + (gsize)(end - text) > rules->width; n_lines++) {
        gsize used = out->len - start + ending;
        if (used >= rules->width || (!is_comment && n_lines > rules->max_continuations))
            return 0;
        gsize length = is_comment ? find_comment_break(text, rules->width - used)
                                  : find_code_break(text, rules->width - used, &in_string);
        if (length == 0)
            return 0;
        g_string_append_len(out, text, (gssize)length);
        text += length + (!in_string && text[length] == ' ');
        if (in_string)
            g_string_append_printf(out, "\" %s", rules->concatenation);
        if (!is_comment)
            g_string_append_printf(out, " %s", rules->continuation);
        start = g_string_append_c(out, '\n')->len;
        if (is_comment)
            g_string_append_printf(out, "%*s%s ", (int)indent, "", pack->line_comment);
        else
            g_string_append_printf(out, "%*s%s", (int)indent + CONTINUED_INDENT, "",
                                   in_string ? "\"" : "");
    }
    g_string_append_len(out, text, end - text);
    return n_lines;
}

static void
report_line(const KkJob *job, const char *text, const char *end)
{
    g_autofree char *line = g_strchug(g_strndup(text, (gsize)(end - text)));
    g_autofree char *start = g_utf8_substring(line, 0, MIN(g_utf8_strlen(line, -1), QUOTED_START));
    kk_error_in_file(job->diagnostics, job->program->machine->source->path,
                     _("a statement is too long for the target '%s': %s..."), job->pack->name,
                     start);
}

gboolean
kk_long_lines_break(const KkJob *job, KkGeneratedFile *file)
{
    if (file->text->len <= job->pack->long_lines.width)
        return TRUE;
    guint n_lines = kk_count_lines(file);
    g_autofree guint *moved_to = g_new0(guint, n_lines + 1);
    g_autoptr(GString) out = g_string_sized_new(file->text->len);
    const char *text = file->text->str;
    for (guint line = 0; line < n_lines; line++) {
        const char *end = text + strcspn(text, "\n");
        guint n_pieces = append_broken(job->pack, out, text, end);
        if (n_pieces == 0) {
            report_line(job, text, end);
            return FALSE;
        }
        moved_to[line + 1] = moved_to[line] + n_pieces;
        g_string_append_len(out, end, *end == '\n');
        text = end + (*end == '\n');
    }
    kk_replace_lines(file, g_steal_pointer(&out), moved_to);
    return TRUE;
}
