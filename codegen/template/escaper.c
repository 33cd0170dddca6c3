#include "template/escaper.h"

#include "base/text.h"

#include <string.h>

static void
append_unit(const KkEscaper *escaper, GString *out, guint unit)
{
    int width = escaper->escape_width;
    g_string_append(out, escaper->escape_prefix);
    switch (escaper->escape_radix) {
    case 'd':
        g_string_append_printf(out, "%0*u", width, unit);
        break;
    case 'o':
        g_string_append_printf(out, "%0*o", width, unit);
        break;
    case 'x':
        g_string_append_printf(out, "%0*x", width, unit);
        break;
    default:
        g_string_append_printf(out, "%0*X", width, unit);
        break;
    }
    g_string_append(out, escaper->escape_suffix);
}

static void
append_character(const KkEscaper *escaper, GString *out, const char *p, gboolean is_unsafe)
{
    gunichar c = g_utf8_get_char(p);
    const char *end = g_utf8_next_char(p);
    if (escaper->never_escapes ||
        (!is_unsafe && !kk_is_unprintable(c) && (c < 0x80 || !escaper->ascii_only))) {
        g_string_append_len(out, p, end - p);
    } else if (escaper->unit == KK_UNIT_BYTE) {
        for (; p < end; p++)
            append_unit(escaper, out, (guchar)*p);
    } else if (escaper->unit == KK_UNIT_UTF16 && c > 0xFFFF) {
        append_unit(escaper, out, 0xD800 + ((c - 0x10000) >> 10));
        append_unit(escaper, out, 0xDC00 + (c & 0x3FF));
    } else {
        append_unit(escaper, out, c);
    }
}

/* Returns the number of bytes that were replaced. */
static gsize
replace(const KkEscaper *escaper, GString *out, const char *p, gsize left)
{
    for (guint i = 0; i < escaper->replacements->len; i += 2) {
        const char *from = escaper->replacements->pdata[i];
        gsize length = strlen(from);
        gboolean at_line_end = escaper->each_line && length == left + 1 && from[left] == '\n';
        length -= at_line_end;
        if (length <= left && memcmp(p, from, length) == 0) {
            g_string_append(out, escaper->replacements->pdata[i + 1]);
            return length;
        }
    }
    return 0;
}

static void
append_escaped(const KkEscaper *escaper, GString *out, const char *p, const char *end)
{
    while (p < end) {
        guchar byte = (guchar)*p;
        gsize replaced =
            escaper->starts_replacement[byte] ? replace(escaper, out, p, (gsize)(end - p)) : 0;
        if (replaced > 0) {
            p += replaced;
        } else if (byte >= ' ' && byte <= '~') {
            g_string_append_c(out, *p++);
        } else {
            append_character(escaper, out, p, FALSE);
            p = g_utf8_next_char(p);
        }
    }
}

static void
append_text(const KkEscaper *escaper, GString *out, const char *text, const char *end)
{
    const char *p = text;
    g_autoptr(GMatchInfo) match = NULL;
    if (escaper->where)
        g_regex_match_full(escaper->where, text, end - text, 0, 0, &match, NULL);
    for (; match && g_match_info_matches(match); g_match_info_next(match, NULL)) {
        int start = 0;
        g_match_info_fetch_pos(match, 0, &start, NULL);
        if (text + start < p || text + start == end)
            continue;
        append_escaped(escaper, out, p, text + start);
        append_character(escaper, out, text + start, TRUE);
        p = g_utf8_next_char(text + start);
    }
    append_escaped(escaper, out, p, end);
}

static void
append_line(const KkEscaper *escaper, GString *out, const char *line, const char *end)
{
    gsize start = out->len;
    while (end > line && g_ascii_isspace(end[-1]))
        end--;
    g_string_append(out, escaper->before);
    append_text(escaper, out, line, end);
    g_string_append(out, escaper->after);
    while (out->len > start && out->str[out->len - 1] == ' ')
        g_string_truncate(out, out->len - 1);
}

static void
apply(const KkFilter *filter, GString *out, const char *text, gsize length)
{
    const KkEscaper *escaper = (const KkEscaper *)filter;
    const char *end = text + length;
    if (!escaper->each_line) {
        g_string_append(out, escaper->before);
        append_text(escaper, out, text, end);
        g_string_append(out, escaper->after);
        return;
    }
    while (text < end) {
        const char *line_end = memchr(text, '\n', (gsize)(end - text));
        append_line(escaper, out, text, line_end ? line_end : end);
        text = line_end ? line_end + 1 : end;
        if (text < end)
            g_string_append_c(out, '\n');
    }
}

KkEscaper *
kk_escaper_new(void)
{
    KkEscaper *escaper = g_new0(KkEscaper, 1);
    escaper->filter.apply = apply;
    escaper->before = escaper->after = "";
    escaper->replacements = g_ptr_array_new();
    kk_escaper_set_pattern(escaper, "<U+%04X>");
    return escaper;
}

void
kk_escaper_free(KkEscaper *escaper)
{
    g_ptr_array_unref(escaper->replacements);
    g_clear_pointer(&escaper->where, g_regex_unref);
    g_free(escaper->escape_prefix);
    g_free(escaper->escape_suffix);
    g_free(escaper);
}

void
kk_escaper_add_replacement(KkEscaper *escaper, const char *from, const char *to)
{
    g_ptr_array_add(escaper->replacements, (gpointer)from);
    g_ptr_array_add(escaper->replacements, (gpointer)to);
    escaper->starts_replacement[(guchar)*from] = TRUE;
}

gboolean
kk_escaper_set_pattern(KkEscaper *escaper, const char *pattern)
{
    const char *percent = strrchr(pattern, '%');
    gboolean padded = percent && percent[1] == '0' && g_ascii_isdigit(percent[2]);
    const char *radix = percent ? percent + (padded ? 3 : 1) : "";
    if (!*radix || !strchr("doxX", *radix))
        return FALSE;
    g_free(escaper->escape_prefix);
    g_free(escaper->escape_suffix);
    escaper->escape_prefix = g_strndup(pattern, (gsize)(percent - pattern));
    escaper->escape_suffix = g_strdup(radix + 1);
    escaper->escape_width = padded ? g_ascii_digit_value(percent[2]) : 1;
    escaper->escape_radix = *radix;
    return TRUE;
}

KkEscaper *
kk_escaper_new_quote(void)
{
    KkEscaper *escaper = kk_escaper_new();
    escaper->before = escaper->after = "\"";
    escaper->unit = KK_UNIT_BYTE;
    kk_escaper_set_pattern(escaper, "\\%03o");
    kk_escaper_add_replacement(escaper, "\\", "\\\\");
    kk_escaper_add_replacement(escaper, "\"", "\\\"");
    kk_escaper_add_replacement(escaper, "\n", "\\n");
    return escaper;
}

KkEscaper *
kk_escaper_new_comment(void)
{
    KkEscaper *escaper = kk_escaper_new();
    escaper->before = "// ";
    escaper->each_line = TRUE;
    kk_escaper_add_replacement(escaper, "\t", " ");
    kk_escaper_add_replacement(escaper, "\\\n", "\\ .");
    return escaper;
}
