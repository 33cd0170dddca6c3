#include "document/search.h"

#include "document/document-private.h"
#include "document/edits.h"

static void
find_in_value(const GRegex *regex, KkPlace place, GArray *matches)
{
    const char *value = kk_place_get_value(place);
    g_autoptr(GMatchInfo) match = NULL;
    if (!value)
        return;
    for (g_regex_match(regex, value, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        int start = 0;
        int end = 0;
        g_match_info_fetch_pos(match, 0, &start, &end);
        KkPlace found = kk_place_within(place, (guint)start, (guint)end);
        g_array_append_val(matches, found);
    }
}

/* Links between states are left out: they follow the names. */
static void
find_in_element(const GRegex *regex, const KkElement *element, GArray *matches)
{
    static const int parts[] = {KK_ATTR_NAME, KK_ATTR_LABEL, KK_PART_TEXT, KK_ATTR_DO};
    if (kk_tag_is_raw(element->tag) || element->tag == KK_TAG_THUMBNAIL ||
        element->tag == KK_TAG_CLASH)
        return;
    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
        find_in_value(regex, kk_place_of(element, parts[i]), matches);
    KK_FOR_CHILDREN (child, element)
        find_in_element(regex, child, matches);
}

GArray *
kk_search_find(const KkMachine *machine, const char *query, KkSearchFlags flags)
{
    GArray *matches = g_array_new(FALSE, FALSE, sizeof(KkPlace));
    g_autofree char *escaped = g_regex_escape_string(query, -1);
    g_autofree char *pattern = flags & KK_SEARCH_WHOLE_WORDS
                                   ? g_strconcat("(?<!\\w)", escaped, "(?!\\w)", NULL)
                                   : g_strdup(escaped);
    g_autoptr(GRegex) regex =
        *query ? g_regex_new(pattern, flags & KK_SEARCH_MATCH_CASE ? 0 : G_REGEX_CASELESS, 0, NULL)
               : NULL;
    if (regex)
        find_in_element(regex, machine->root, matches);
    return matches;
}

/* Returns the new value, and counts in @n_used the matches that lie in it. */
static char *
replace_in_value(const KkPlace *matches, guint count, const char *replacement, guint *n_used)
{
    const char *value = kk_place_get_value(matches[0]);
    GString *replaced = g_string_new(NULL);
    guint copied = 0;
    for (*n_used = 0; *n_used < count && matches[*n_used].element == matches[0].element &&
                      matches[*n_used].part == matches[0].part;
         (*n_used)++) {
        const KkPlace *match = &matches[*n_used];
        g_string_append(g_string_append_len(replaced, value + copied, match->start - copied),
                        replacement);
        copied = match->start + match->length;
    }
    return g_string_free(g_string_append(replaced, value + copied), FALSE);
}

/* Whether @match lies in a use of one of the declarations in @renamed. */
static gboolean
follows_a_name(const KkProgram *program, GHashTable *renamed, KkPlace match)
{
    KkTag tag = match.element->tag;
    if (program->lang || match.part == KK_ATTR_LABEL ||
        !(kk_tag_is_cell(tag) || kk_tag_is_arrow(tag)))
        return FALSE;
    const char *text = kk_place_get_value(match);
    KkToken token = kk_lex(text, 0);
    while (token.kind != KK_TOKEN_END && token.end <= match.start)
        token = kk_lex(text, token.end);
    g_autofree char *word = token.start <= match.start ? kk_token_dup_name(text, token) : NULL;
    const KkDecl *decl = kk_program_find_decl(program, word);
    return decl && g_hash_table_contains(renamed, decl->element);
}

/* The uses of a name are left to its renaming, so that they change with it or not at all. */
static void
replace_in_texts(KkDocument *document, const KkPlace *matches, guint count, const char *replacement)
{
    g_autoptr(GHashTable) renamed = g_hash_table_new(NULL, NULL);
    g_autoptr(GArray) plain = g_array_new(FALSE, FALSE, sizeof(KkPlace));
    for (guint i = 0; i < count; i++) {
        if (matches[i].part == KK_ATTR_NAME)
            g_hash_table_add(renamed, (gpointer)matches[i].element);
    }
    for (guint i = 0; i < count; i++) {
        if (matches[i].part != KK_ATTR_NAME &&
            !follows_a_name(kk_document_get_program(document), renamed, matches[i]))
            g_array_append_vals(plain, &matches[i], 1);
    }
    for (guint i = 0, n_used = 0; i < plain->len; i += n_used) {
        const KkPlace *first = &g_array_index(plain, KkPlace, i);
        g_autofree char *value = replace_in_value(first, plain->len - i, replacement, &n_used);
        kk_document_set(document, first->element, first->part, *value ? value : NULL);
        if (kk_tag_is_cell(first->element->tag) || first->element->tag == KK_TAG_NOTE)
            kk_document_remove_if_bare(document, first->element);
    }
}

/* Returns how many matches were passed over. */
static guint
replace_in_names(KkDocument *document, const KkPlace *matches, guint count, const char *replacement)
{
    g_autofree KkRename *renames = g_new0(KkRename, count);
    g_autofree guint *n_matches = g_new0(guint, count);
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0, n_used = 1; i < count; i += n_used, n_used = 1) {
        if (matches[i].part != KK_ATTR_NAME)
            continue;
        char *name = replace_in_value(matches + i, count - i, replacement, &n_used);
        renames[names->len] = (KkRename){.element = matches[i].element, .name = name};
        n_matches[names->len] = n_used;
        g_ptr_array_add(names, name);
    }
    kk_document_rename_all(document, renames, names->len);
    guint n_refused = 0;
    for (guint i = 0; i < names->len; i++)
        n_refused += renames[i].done ? 0 : n_matches[i];
    return n_refused;
}

guint
kk_edit_replace(KkDocument *document, const KkPlace *matches, guint count, const char *replacement)
{
    kk_document_begin(document, _("Replace"));
    /* Names go last, because renaming rewrites cells and would move their matches. */
    replace_in_texts(document, matches, count, replacement);
    guint n_refused = replace_in_names(document, matches, count, replacement);
    kk_document_end(document);
    return n_refused;
}
