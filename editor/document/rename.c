#include "base/text.h"
#include "check/former-names.h"
#include "document/document-private.h"
#include "document/edits.h"
#include "document/generation.h"
#include "model/clash.h"
#include "target/spelling.h"

/* Each table gives a new name by the old one in NFC. */
typedef struct {
    KkDocument *document;
    GHashTable *states;
    GHashTable *groups;
    GHashTable *decls;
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

static const char *
find_new_name(GHashTable *table, const char *old)
{
    g_autofree char *normalized = NULL;
    return old ? g_hash_table_lookup(table, kk_name_normalize(old, &normalized)) : NULL;
}

static void
rename_link(const KkElement *element, KkAttr key, gpointer data)
{
    const Renaming *renaming = data;
    const char *name = find_new_name(key == KK_ATTR_GROUP ? renaming->groups : renaming->states,
                                     kk_element_get(element, key));
    if (name)
        kk_document_set(renaming->document, element, (int)key, name);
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
        g_autofree char *word = kk_token_dup_name(text, token);
        const char *name = find_new_name(renaming->decls, word);
        if (!name)
            continue;
        g_string_append(g_string_append_len(renamed, text + copied, token.start - copied), name);
        copied = token.end;
    }
    if (copied > 0)
        kk_document_set(renaming->document, place.element, place.part,
                        g_string_append(renamed, text + copied)->str);
}

static void
rename_subject(Renaming *renaming, const KkElement *element, KkTag tag)
{
    const char *name = find_new_name(tag == KK_TAG_STATE ? renaming->states : renaming->decls,
                                     kk_element_get(element, KK_ATTR_NAME));
    if (name)
        kk_document_set(renaming->document, element, KK_ATTR_NAME, name);
}

/* Either version may yet become part of the machine, so both keep up with its names. */
static void
rename_in_clashes(Renaming *renaming, const KkElement *parent, gboolean with_code)
{
    KK_FOR_TAGGED (clash, parent, KK_TAG_CLASH) {
        KkTag tag = kk_clash_is_named_after(clash, KK_TAG_STATE) ? KK_TAG_STATE : KK_TAG_VAR;
        if (kk_clash_is_named_after(clash, tag))
            rename_subject(renaming, clash, tag);
        KK_FOR_CHILDREN (version, clash) {
            KK_FOR_CHILDREN (element, version) {
                if (kk_clash_is_named_after(clash, tag))
                    rename_subject(renaming, element, tag);
                if (with_code)
                    kk_foreach_code(element, rename_in_code, renaming);
            }
            if (with_code)
                kk_foreach_code(version, rename_in_code, renaming);
        }
    }
}

static void
rename_uses(Renaming *renaming)
{
    const KkElement *root = kk_document_get_machine(renaming->document)->root;
    const KkElement *layout = kk_element_find_child(root, KK_TAG_LAYOUT);
    if (g_hash_table_size(renaming->states) > 0)
        kk_foreach_state_link(root, rename_link, renaming);
    if (g_hash_table_size(renaming->groups) > 0) {
        KK_FOR_CHILDREN (member, layout)
            rename_link(member, KK_ATTR_GROUP, renaming);
    }
    gboolean with_code =
        g_hash_table_size(renaming->decls) > 0 && !kk_element_get(root, KK_ATTR_LANG);
    rename_in_clashes(renaming, root, with_code);
    if (!with_code)
        return;
    KK_FOR_TAGGED (state, root, KK_TAG_STATE) {
        kk_foreach_code(state, rename_in_code, renaming);
        rename_in_clashes(renaming, state, TRUE);
    }
}

typedef struct {
    KkDocument *document;
    const KkPack *pack;
    GStrv before;
    GStrv after;
} Respelling;

static void
respell_code(KkPlace place, const char *text, gpointer data)
{
    const Respelling *respelling = data;
    g_autofree char *code =
        kk_respell(text, respelling->pack, respelling->before, respelling->after);
    if (code)
        kk_document_set(respelling->document, place.element, place.part, code);
}

static void
respell_native_cells(KkDocument *document, KkPack *pack, GStrv before)
{
    const KkMachine *machine = kk_document_get_machine(document);
    g_auto(GStrv) after = kk_spellings_list(machine, pack);
    if (!after)
        return;
    KK_FOR_TAGGED (state, machine->root, KK_TAG_STATE)
        kk_foreach_code(state, respell_code, &(Respelling){document, pack, before, after});
}

/* NULL unless the machine is native, and @renames can change how its cells spell a declaration. */
static KkPack *
load_native_pack(KkDocument *document, const KkRename *renames, guint count)
{
    gboolean matters = FALSE;
    for (guint i = 0; i < count; i++)
        matters = matters || kk_tag_is_declaration(renames[i].element->tag) ||
                  renames[i].element->tag == KK_TAG_MACHINE;
    if (!matters || !kk_element_get(kk_document_get_machine(document)->root, KK_ATTR_LANG))
        return NULL;
    g_auto(GStrv) targets = kk_generation_dup_targets(document);
    g_autoptr(KkDiagnostics) ignored = kk_diagnostics_new();
    for (char **target = targets; *target; target++) {
        if (kk_generation_suits(document, *target))
            return kk_pack_load(*target, NULL, ignored);
    }
    return NULL;
}

/* The names that @element's must differ from. @scopes keeps them as they were when first asked. */
static KkNames *
find_scope(GHashTable *scopes, const KkElement *element)
{
    KkTag tag = kk_tag_is_declaration(element->tag) ? KK_TAG_PARAM : element->tag;
    g_autofree char *key = g_strdup_printf("%p %s", (void *)element->parent, kk_tag_name(tag));
    KkNames *names = g_hash_table_lookup(scopes, key);
    if (!names) {
        names = kk_names_new(element->parent, tag);
        g_hash_table_insert(scopes, g_steal_pointer(&key), names);
    }
    return names;
}

/* A name that is taken back is no longer an old one. */
static void
drop_former_name(KkDocument *document, const KkElement *element, const char *name)
{
    if (!kk_element_was_named(element, name))
        return;
    g_auto(GStrv) names = kk_element_dup_former_names(element);
    g_autoptr(GString) rest = g_string_new(NULL);
    for (char **old = names; *old; old++) {
        if (!kk_names_equal(*old, name))
            g_string_append_printf(rest, "%s%s", rest->len > 0 ? " " : "", *old);
    }
    kk_document_set(document, element, KK_ATTR_WAS, rest->len > 0 ? rest->str : NULL);
}

static gboolean
give_name(KkDocument *document, const KkRename *rename, GHashTable *scopes, KkNames *new_states)
{
    const KkElement *element = rename->element;
    if (!kk_document_contains(document, element) || find_form_fault(element->tag, rename->name))
        return FALSE;
    if (!kk_names_equal(rename->name, kk_element_get(element, KK_ATTR_NAME))) {
        KkNames *scope = find_scope(scopes, element);
        if (kk_names_has(scope, rename->name))
            return FALSE;
        kk_names_take(scope, rename->name);
        if (element->tag == KK_TAG_STATE)
            kk_names_take(new_states, rename->name);
    }
    kk_document_set(document, element, KK_ATTR_NAME, rename->name);
    drop_former_name(document, element, rename->name);
    return TRUE;
}

/* If a duplicate still has the old name, the uses are its own. */
static void
redirect_uses(const Renaming *renaming, const KkElement *element, const char *old,
              GHashTable *scopes)
{
    GHashTable *table = element->tag == KK_TAG_STATE          ? renaming->states
                        : element->tag == KK_TAG_GROUP        ? renaming->groups
                        : kk_tag_is_declaration(element->tag) ? renaming->decls
                                                              : NULL;
    if (table && old && *old && !kk_names_has(find_scope(scopes, element), old))
        g_hash_table_insert(table, g_utf8_normalize(old, -1, G_NORMALIZE_NFC),
                            (gpointer)kk_element_get(element, KK_ATTR_NAME));
}

void
kk_document_rename_all(KkDocument *self, KkRename *renames, guint count)
{
    g_autoptr(GHashTable) scopes =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)kk_names_free);
    g_autoptr(KkNames) new_states = kk_names_new(NULL, KK_TAG_STATE);
    g_autoptr(KkPack) pack = load_native_pack(self, renames, count);
    g_auto(GStrv) spellings = pack ? kk_spellings_list(kk_document_get_machine(self), pack) : NULL;
    g_autofree const char **old_names = g_new(const char *, count);
    for (guint i = 0; i < count; i++) {
        old_names[i] = kk_element_get(renames[i].element, KK_ATTR_NAME);
        renames[i].done = give_name(self, &renames[i], scopes, new_states);
    }
    kk_document_drop_stale_layout(self, new_states);

    g_autoptr(GHashTable) states = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) groups = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) decls = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Renaming renaming = {.document = self, .states = states, .groups = groups, .decls = decls};
    g_hash_table_remove_all(scopes);
    for (guint i = 0; i < count; i++) {
        if (renames[i].done)
            redirect_uses(&renaming, renames[i].element, old_names[i], scopes);
    }
    rename_uses(&renaming);
    if (spellings)
        respell_native_cells(self, pack, spellings);
}

gboolean
kk_edit_rename(KkDocument *document, const KkElement *element, const char *name)
{
    KkRename rename = {.element = element, .name = name};
    kk_document_begin(document, _("Rename"));
    kk_document_rename_all(document, &rename, 1);
    kk_document_end(document);
    return rename.done;
}
