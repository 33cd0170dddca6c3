/* StateGo gives cells no meaning of its own: its templates do. So they are read for hints. */
#include "convert/statego/import/passes.h"

#include <string.h>

#define REFERENCE "\\[\\[[^\\n]*?\\]\\]"
#define DOLLAR_FORM                                                                                \
    "\\$(?:(?:include|lc|uc|macro|m):[^$\\n]+|prefix|statemachine|state_machine|[sS]tateMachine)"  \
    "\\$"

enum {
    /* Of a line, only so much on each side of [[wait]] is read. */
    MAX_CONTEXT = 200,
    MAX_QUOTED_CHARACTERS = 60,
};

/* The state template, and the settings, whose macros may be templates too. */
static const KkPsggSheet TEMPLATE_SHEETS[] = {KK_PSGG_STATE_TEMPLATE, KK_PSGG_SETTINGS};

static gboolean
matches(const char *pattern, const char *text)
{
    return g_regex_match_simple(pattern, text, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

/* Its line up to @at, with the line above if that leaves the expression open. */
static char *
dup_lead(const char *text, const char *at)
{
    const char *start = at;
    while (start > text && at - start < MAX_CONTEXT && g_ascii_isspace(start[-1]))
        start--;
    if (memchr(start, '\n', at - start) && (start == text || !strchr("(!", start[-1])))
        return g_strdup("");
    while (start > text && at - start < MAX_CONTEXT && start[-1] != '\n')
        start--;
    return g_strndup(start, at - start);
}

static KkWaitForm
read_wait_form(const char *text, const char *at, gsize length)
{
    g_autofree char *before = dup_lead(text, at);
    g_autofree char *after = g_strndup(at + length, MIN(strcspn(at + length, "\n"), MAX_CONTEXT));
    gboolean is_test = matches("\\b(if|elif|elseif|elsif|unless|while|until|guard)\\b", before) ||
                       matches("^[\\s)\\]]*(&&|\\|\\||\\?|and\\b|or\\b)", after);
    if (!is_test)
        return KK_WAIT_STATEMENT;
    int negations = matches("(!|\\bnot\\b|\\bfalse\\s*==+)[\\s(\\[]*$", before) +
                    matches("\\b(unless|until|guard)\\b", before) +
                    matches("^[\\s)]*((=+|is)\\s*false|(!=+|~=|<>)\\s*true)\\b", after) +
                    matches("^[\\s)\\]]*(\\|\\||or\\b)\\s*return\\b", after);
    return negations % 2 ? KK_WAIT_UNTIL : KK_WAIT_WHILE;
}

/* A use as a condition outweighs any other, which may be in a comment. */
static KkWaitForm
find_wait_form_in(const char *text, const char *form)
{
    KkWaitForm best = KK_WAIT_UNSEEN;
    for (const char *at = strstr(text, form); at && best >= KK_WAIT_STATEMENT;
         at = strstr(at + 1, form))
        best = read_wait_form(text, at, strlen(form));
    return best;
}

KkWaitForm
kk_import_find_wait_form(const KkImport *import)
{
    const KkPsgg *psgg = import->psgg;
    const char *line_macro = kk_psgg_ini_get(psgg->settings, "macro", "@wait").text;
    KkWaitForm best = find_wait_form_in(line_macro, "{%0}");
    for (gsize i = 0; i < G_N_ELEMENTS(TEMPLATE_SHEETS) && best >= KK_WAIT_STATEMENT; i++) {
        KkWaitForm form = find_wait_form_in(psgg->sheets[TEMPLATE_SHEETS[i]].text, "[[wait]]");
        best = MIN(best, form);
    }
    return best;
}

gboolean
kk_import_template_uses(const KkImport *import, const char *item)
{
    g_autofree char *name = g_regex_escape_string(item, -1);
    g_autofree char *pattern =
        g_strdup_printf("(\\[\\[(::\\w+:)?|<<<\\?)[ \\t]*%s(?![A-Za-z0-9_]|-(?!>@))", name);
    for (gsize i = 0; i < G_N_ELEMENTS(TEMPLATE_SHEETS); i++) {
        if (g_regex_match_simple(pattern, import->psgg->sheets[TEMPLATE_SHEETS[i]].text, 0, 0))
            return TRUE;
    }
    return FALSE;
}

/* The forms in @text that StateGo would expand, each once. */
static GPtrArray *
list_forms(const char *text)
{
    GPtrArray *forms = g_ptr_array_new_with_free_func(g_free);
    if (!strpbrk(text, "[$<"))
        return forms;
    g_autoptr(GRegex) regex = g_regex_new(REFERENCE "|" DOLLAR_FORM "|<<<\\?", 0, 0, NULL);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(regex, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        if (g_hash_table_add(seen, g_match_info_fetch(match, 0)))
            g_ptr_array_add(forms, g_match_info_fetch(match, 0));
    }
    return forms;
}

/* What a plain [[item]] stands for in @box, or NULL. */
static const char *
find_value(const KkImport *import, const KkBox *box, const char *form)
{
    if (!g_str_has_prefix(form, "[["))
        return NULL;
    g_autofree char *item = g_strndup(form + 2, strlen(form) - 4);
    return kk_box_get(import, box, item).text;
}

static gboolean
is_quotable(const char *text)
{
    return text && !strchr(text, '\n') && g_utf8_strlen(text, -1) <= MAX_QUOTED_CHARACTERS;
}

void
kk_import_check_code(const KkImport *import, const KkBox *box, KkBoxCell cell,
                     const KkElement *element)
{
    g_autoptr(GPtrArray) forms = list_forms(cell.text);
    KkPlace place = kk_place_of(element, KK_PART_TEXT);
    for (guint i = 0; i < forms->len; i++) {
        const char *form = forms->pdata[i];
        const char *value = find_value(import, box, form);
        if (is_quotable(value))
            kk_import_warn(import, "template-syntax", cell.offset, place,
                           _("the %s of '%s' holds %s, which only StateGo expands; write '%s' in "
                             "its place"),
                           cell.item, box->name, form, value);
        else
            kk_import_warn(import, "template-syntax", cell.offset, place,
                           _("the %s of '%s' holds %s, which only StateGo expands; write out the "
                             "code that it stands for"),
                           cell.item, box->name, form);
    }
}

void
kk_import_check_inherited_code(const KkImport *import, const KkBox *box, const KkBox *base,
                               KkBoxCell cell)
{
    g_autoptr(GPtrArray) forms = list_forms(cell.text);
    for (guint i = 0; i < forms->len; i++) {
        const char *form = forms->pdata[i];
        const char *value = find_value(import, box, form);
        if (g_strcmp0(value, find_value(import, base, form)) != 0)
            kk_import_warn(
                import, "template-syntax", cell.offset, kk_place_of(box->element, KK_ATTR_BASE),
                _("'%s' inherits its %s from '%s', but has another value for %s; give "
                  "it a copy of that cell, with '%s' in that place"),
                box->name, cell.item, base->name, form, is_quotable(value) ? value : "…");
    }
}
