#include "document/clashes.h"

#include "document/document-private.h"
#include "document/edits.h"
#include "model/clash.h"
#include "team/meaning.h"

static void
add_clashes(GPtrArray *clashes, const KkElement *parent)
{
    KK_FOR_TAGGED (clash, parent, KK_TAG_CLASH)
        g_ptr_array_add(clashes, clash);
}

GPtrArray *
kk_document_list_clashes(KkDocument *document)
{
    GPtrArray *clashes = g_ptr_array_new();
    const KkElement *root = kk_document_get_machine(document)->root;
    const GPtrArray *problems = kk_document_get_problems(document)->items;
    gboolean any = FALSE;
    for (guint i = 0; i < problems->len && !any; i++) {
        const KkElement *element = ((KkDiagnostic *)problems->pdata[i])->place.element;
        any = element && element->tag == KK_TAG_CLASH;
    }
    if (!any)
        return clashes;
    KK_FOR_TAGGED (state, root, KK_TAG_STATE)
        add_clashes(clashes, state);
    add_clashes(clashes, root);
    return clashes;
}

static const KkElement *
find_version(const KkElement *clash, KkKeep keep)
{
    return kk_element_find_child(clash, keep == KK_KEEP_OURS ? KK_TAG_OURS : KK_TAG_THEIRS);
}

/* A clash that was edited by hand may lack a version, or hold what has no place in its parent. */
static GPtrArray *
list_elements(const KkElement *clash, KkKeep keep)
{
    GPtrArray *elements = g_ptr_array_new();
    const KkElement *version = find_version(clash, keep);
    for (KkElement *child = version ? version->first_child : NULL; child; child = child->next) {
        if (kk_tag_rank(clash->parent->tag, child->tag) >= 0)
            g_ptr_array_add(elements, child);
    }
    return elements;
}

static gboolean
is_in_place(const KkElement *clash, KkKeep keep)
{
    g_autoptr(GPtrArray) subjects = kk_clash_list_subjects(clash);
    KkAttr key = kk_clash_get_attribute(clash);
    if (key != KK_ATTR_UNKNOWN)
        return subjects->len > 0 &&
               kk_parts_agree(subjects->pdata[0], find_version(clash, keep), (int)key, TRUE);
    g_autoptr(GPtrArray) elements = list_elements(clash, keep);
    gboolean same = elements->len == subjects->len;
    for (guint i = 0; i < elements->len && same; i++)
        same = kk_elements_agree(elements->pdata[i], subjects->pdata[i], TRUE);
    return same;
}

gboolean
kk_clash_can_keep(const KkElement *clash, KkKeep keep)
{
    if (keep == KK_KEEP_EDITED)
        return !is_in_place(clash, KK_KEEP_OURS) && !is_in_place(clash, KK_KEEP_THEIRS);
    if (keep != KK_KEEP_BOTH)
        return TRUE;
    const KkElement *theirs = find_version(clash, KK_KEEP_THEIRS);
    return kk_clash_get_kind(clash) == KK_CLASH_ADDED && clash->parent->tag == KK_TAG_MACHINE &&
           kk_element_get(clash, KK_ATTR_NAME) && theirs &&
           kk_element_find_child(theirs, KK_TAG_STATE);
}

/* Something else may have the name by now, and then it gets a number. */
static void
keep_name(KkDocument *document, const KkElement *holder, const char *name)
{
    if (!name || kk_names_equal(name, kk_element_get(holder, KK_ATTR_NAME)))
        return;
    g_autoptr(KkNames) names = kk_names_new(holder->parent, holder->tag);
    kk_edit_rename(document, holder, kk_names_take(names, name));
}

static void
keep_attribute(KkDocument *document, const KkElement *clash, KkKeep keep, const KkElement *holder)
{
    KkAttr key = kk_clash_get_attribute(clash);
    const char *value = kk_part_get(find_version(clash, keep), (int)key);
    if (key == KK_ATTR_NAME && holder->tag != KK_TAG_MACHINE)
        keep_name(document, holder, value);
    else if (kk_tag_find_attr(holder->tag, kk_attr_name(key)) != KK_ATTR_UNKNOWN)
        kk_document_set(document, holder, (int)key, value);
}

/* Each takes the place of a subject, so that the comments between them stay where they are. */
static void
keep_elements(KkDocument *document, const KkElement *parent, const GPtrArray *subjects,
              const GPtrArray *elements)
{
    for (guint i = 0; i < MAX(subjects->len, elements->len); i++) {
        const KkElement *subject = i < subjects->len ? subjects->pdata[i] : NULL;
        const KkElement *element = i < elements->len ? elements->pdata[i] : NULL;
        if (!element) {
            kk_edit_delete_one(document, subject);
        } else if (!subject) {
            kk_document_append(document, parent, kk_document_import(document, element));
        } else if (!kk_elements_are_identical(subject, element)) {
            kk_document_insert(document, parent, kk_document_import(document, element), subject);
            kk_document_remove(document, subject);
        }
    }
}

typedef struct {
    KkDocument *document;
    const char *old_name;
    const char *new_name;
} Redirection;

static void
redirect(const KkElement *element, KkAttr key, gpointer data)
{
    const Redirection *redirection = data;
    if (kk_names_equal(kk_element_get(element, key), redirection->old_name))
        kk_document_set(redirection->document, element, (int)key, redirection->new_name);
}

static void
keep_both(KkDocument *document, const KkElement *clash)
{
    const KkElement *theirs = find_version(clash, KK_KEEP_THEIRS);
    KkElement *state = kk_document_import(document, kk_element_find_child(theirs, KK_TAG_STATE));
    g_autoptr(KkNames) names = kk_names_new(clash->parent, KK_TAG_STATE);
    const char *name = kk_element_get(clash, KK_ATTR_NAME);
    Redirection redirection = {document, name, kk_names_take(names, name)};
    kk_document_append(document, clash->parent, state);
    kk_document_set(document, state, KK_ATTR_NAME, redirection.new_name);
    kk_foreach_state_link(state, redirect, &redirection);

    const char *from = kk_element_get(clash, KK_ATTR_FROM);
    g_auto(GStrv) sources = g_strsplit(from ? from : "", " ", -1);
    for (char **source = sources; *source; source++) {
        const KkElement *leader = kk_document_find_state(document, *source);
        if (leader)
            kk_foreach_state_link(leader, redirect, &redirection);
    }
}

static void
keep_version(KkDocument *document, const KkElement *clash, KkKeep keep)
{
    g_autoptr(GPtrArray) subjects = kk_clash_list_subjects(clash);
    g_autoptr(GPtrArray) elements = list_elements(clash, keep);
    if (kk_clash_get_sample(clash))
        keep_elements(document, clash->parent, subjects, elements);
    else if (kk_clash_get_attribute(clash) != KK_ATTR_UNKNOWN && subjects->len > 0)
        keep_attribute(document, clash, keep, subjects->pdata[0]);
}

void
kk_edit_resolve_clash(KkDocument *document, const KkElement *clash, KkKeep keep)
{
    if (!kk_document_contains(document, clash) || !kk_clash_can_keep(clash, keep))
        return;
    kk_document_begin(document, _("Resolve Clash"));
    if (keep == KK_KEEP_BOTH)
        keep_both(document, clash);
    else if (keep != KK_KEEP_EDITED)
        keep_version(document, clash, keep);
    kk_document_remove(document, clash);
    kk_document_end(document);
}
