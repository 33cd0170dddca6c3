#include "convert/statego/gen/patterns.h"

#include <string.h>

/* Only LF ends a line. The limit is in PCRE's steps, of which this many take some 20 ms. */
#define OPTIONS "(*LF)(*LIMIT_MATCH=2000000)"

enum {
    CODE_DIGITS = 4,
    MATCH_COST = 256,
};

/* PCRE writes \x{3042} for .NET's \u3042. */
static GString *
translate(const char *pattern)
{
    GString *out = g_string_new(NULL);
    for (const char *p = pattern; *p; p++) {
        if (g_str_has_prefix(p, "\\u") && strspn(p + 2, "0123456789abcdefABCDEF") >= CODE_DIGITS) {
            g_string_append_printf(out, "\\x{%.*s}", CODE_DIGITS, p + 2);
            p += 1 + CODE_DIGITS;
            continue;
        }
        if (*p == '\\' && p[1])
            g_string_append_c(out, *p++);
        g_string_append_c(out, *p);
    }
    return out;
}

/* PCRE applies its limit afresh at each place where a match may start. Doing the search inside the
 * pattern makes it one limit for all of them. */
static GRegex *
compile(const char *pattern, GError **error)
{
    g_autoptr(GString) translated = translate(pattern);
    g_autoptr(GRegex) plain = g_regex_new(translated->str, 0, 0, error);
    if (!plain)
        return NULL;
    /* The line end closes a comment of (?x), if there is one. */
    g_autofree char *search =
        g_strconcat(OPTIONS "\\A(?s:.*?)\\K(?:", translated->str, "\\E(?x)\n)", NULL);
    return g_regex_new(search, 0, 0, error);
}

const GRegex *
kk_psgg_compile_pattern(KkPsggDraft *draft, KkSlice pattern)
{
    const char *key = kk_psgg_draft_keep(draft, pattern).start;
    GRegex *regex = g_hash_table_lookup(draft->job->patterns, key);
    if (regex)
        return regex;
    g_autoptr(GError) error = NULL;
    regex = compile(key, &error);
    if (regex) {
        g_hash_table_insert(draft->job->patterns, g_strdup(key), regex);
    } else {
        /* GLib's message repeats the pattern ahead of the reason. */
        const char *reason = g_strrstr(error->message, ": ");
        kk_psgg_draft_note_fault(draft, "/%s/ is not a regular expression: %s", key,
                                 reason ? reason + strlen(": ") : error->message);
    }
    return regex;
}

gboolean
kk_psgg_match(KkPsggDraft *draft, const GRegex *regex, KkSlice *text)
{
    g_autoptr(GMatchInfo) match = NULL;
    g_autoptr(GError) error = NULL;
    int start = 0;
    int end = 0;
    if (!kk_psgg_draft_spend(draft, MATCH_COST + kk_slice_length(*text)))
        return FALSE;
    if (g_regex_match_full(regex, text->start, text->end - text->start, 0, 0, &match, &error))
        g_match_info_fetch_pos(match, 0, &start, &end);
    if (error)
        return kk_psgg_draft_fail(draft, "the regular expression takes too long to match");
    *text = (KkSlice){text->start + MIN(start, end), text->start + end};
    return TRUE;
}
