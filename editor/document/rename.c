#include "base/text.h"
#include "document/document-private.h"
#include "document/edits.h"
#include "logic/lexer.h"

typedef struct {
    KkDocument *document;
    const char *from;
    const char *to;
} Renaming;

static const char *
find_form_fault(KkTag tag, const char *name)
{
    if (kk_is_blank(name))
        return _("A name cannot be empty");
    if (tag == KK_TAG_GROUP)
        return NULL;
    if (tag == KK_TAG_FIELD) {
        if (!kk_is_field_name(name))
            return _("Use only letters, digits, “_” and “-”");
        return kk_word_index(name, KK_BUILT_IN_VALUES) >= 0
                   ? _("Templates already have a value of this name")
                   : NULL;
    }
    if (!kk_is_name(name))
        return _("Start with a letter, and use only letters, digits and “_”");
    return kk_tag_is_declaration(tag) && kk_word_index(name, KK_KEYWORDS) >= 0
               ? _("This word has a meaning of its own in cells")
               : NULL;
}

char *
kk_edit_dup_name_fault(KkDocument *document G_GNUC_UNUSED, const KkElement *element,
                       const char *name)
{
    const char *fault = find_form_fault(element->tag, name);
    if (fault || !element->parent || kk_names_equal(name, kk_element_get(element, KK_ATTR_NAME)))
        return g_strdup(fault);
    g_autoptr(KkNames) names = kk_names_new(element->parent, element->tag);
    return kk_names_has(names, name) ? g_strdup_printf(_("The name “%s” is already taken"), name)
                                     : NULL;
}

static void
rename_link(const KkElement *element, KkAttr key, gpointer data)
{
    const Renaming *renaming = data;
    if (kk_names_equal(kk_element_get(element, key), renaming->from))
        kk_document_set(renaming->document, element, (int)key, renaming->to);
}

/* By tokens rather than by the checked tree, so that a cell with an error is renamed too. */
static void
rename_in_code(KkPlace place, const char *text, gpointer data)
{
    const Renaming *renaming = data;
    g_autoptr(GString) renamed = g_string_new(NULL);
    guint copied = 0;
    for (KkToken token = kk_lex(text, 0); token.kind != KK_TOKEN_END;
         token = kk_lex(text, token.end)) {
        g_autofree char *word = token.kind == KK_TOKEN_NAME
                                    ? g_strndup(text + token.start, token.end - token.start)
                                    : NULL;
        if (!kk_names_equal(word, renaming->from))
            continue;
        g_string_append(g_string_append_len(renamed, text + copied, token.start - copied),
                        renaming->to);
        copied = token.end;
    }
    if (copied > 0)
        kk_document_set(renaming->document, place.element, place.part,
                        g_string_append(renamed, text + copied)->str);
}

static void
rename_uses(Renaming *renaming, const KkElement *element)
{
    const KkElement *root = kk_document_get_machine(renaming->document)->root;
    if (element->tag == KK_TAG_STATE) {
        kk_foreach_state_link(root, rename_link, renaming);
    } else if (element->tag == KK_TAG_GROUP) {
        KK_FOR_CHILDREN (member, element->parent)
            rename_link(member, KK_ATTR_GROUP, renaming);
    } else if (kk_tag_is_declaration(element->tag) && !kk_element_get(root, KK_ATTR_LANG)) {
        KK_FOR_TAGGED (state, root, KK_TAG_STATE)
            kk_foreach_code(state, rename_in_code, renaming);
    }
}

gboolean
kk_edit_rename(KkDocument *document, const KkElement *element, const char *name)
{
    g_autofree char *fault = kk_edit_dup_name_fault(document, element, name);
    if (fault || !kk_document_contains(document, element))
        return FALSE;

    Renaming renaming = {
        .document = document, .from = kk_element_get(element, KK_ATTR_NAME), .to = name};
    kk_document_begin(document, _("Rename"));
    kk_document_set(document, element, KK_ATTR_NAME, name);
    /* If a duplicate still has the old name, the uses are its own. */
    g_autoptr(KkNames) names = kk_names_new(element->parent, element->tag);
    if (renaming.from && !kk_names_has(names, renaming.from))
        rename_uses(&renaming, element);
    kk_document_end(document);
    return TRUE;
}
