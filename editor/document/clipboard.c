#include "document/document-private.h"
#include "document/edits.h"
#include "model/load.h"
#include "model/save.h"

#include <math.h>
#include <string.h>

typedef struct {
    const KkProgram *program;
    GHashTable *used; /* elements of declarations */
} Uses;

static void
note_uses(KkPlace place G_GNUC_UNUSED, const char *text, gpointer data)
{
    const Uses *uses = data;
    for (KkToken token = kk_lex(text, 0); token.kind != KK_TOKEN_END;
         token = kk_lex(text, token.end)) {
        g_autofree char *word = kk_token_dup_name(text, token);
        const KkDecl *decl = kk_program_find_decl(uses->program, word);
        if (decl)
            g_hash_table_add(uses->used, (gpointer)decl->element);
    }
}

static KkElement *
add_copy(KkMachine *clip, KkElement *parent, const KkElement *original)
{
    KkElement *copy = original ? kk_element_copy(clip, original) : NULL;
    if (copy)
        kk_element_insert(clip, parent, copy, NULL);
    return copy;
}

/* Returns the copy that holds the item's position. */
static KkElement *
copy_item(KkMachine *clip, KkElement *layout, const KkLayoutIndex *index, const KkElement *item)
{
    if (item->tag != KK_TAG_STATE)
        return add_copy(clip, layout, item);
    add_copy(clip, clip->root, item);
    add_copy(clip, layout, kk_layout_index_find(index, item, KK_TAG_THUMBNAIL));
    KkElement *node = add_copy(clip, layout, kk_layout_index_find(index, item, KK_TAG_NODE));
    node = node ? node : kk_element_append_new(clip, layout, KK_TAG_NODE);
    kk_element_set(clip, node, KK_ATTR_STATE, kk_element_get(item, KK_ATTR_NAME));
    return node;
}

static void
set_coordinate(KkMachine *clip, KkElement *holder, KkAttr key, double value)
{
    g_autofree char *text = g_strdup_printf("%lld", llround(value));
    kk_element_set(clip, holder, key, text);
}

char *
kk_clipboard_dup_text(KkDocument *document, const KkPlacement *placements, guint count)
{
    const KkMachine *machine = kk_document_get_machine(document);
    const KkProgram *program = kk_document_get_program(document);
    g_autoptr(GPtrArray) chosen = g_ptr_array_new();
    for (guint i = 0; i < count; i++)
        g_ptr_array_add(chosen, (gpointer)placements[i].item);
    g_autoptr(GPtrArray) items = kk_document_list_with_contents(document, chosen);
    g_autoptr(GHashTable) used = g_hash_table_new(NULL, NULL);
    g_autoptr(KkMachine) clip = kk_machine_new("Clipboard");
    KkElement *layout = kk_element_append_new(clip, clip->root, KK_TAG_LAYOUT);

    for (guint i = 0; i < items->len; i++) {
        KkElement *holder =
            copy_item(clip, layout, kk_document_get_layout(document), items->pdata[i]);
        kk_foreach_code(items->pdata[i], note_uses, &(Uses){program, used});
        if (program->start && program->start->element == items->pdata[i])
            kk_element_set(clip, clip->root, KK_ATTR_START, program->start->name);
        if (i >= count)
            continue;
        set_coordinate(clip, holder, KK_ATTR_X, placements[i].x);
        set_coordinate(clip, holder, KK_ATTR_Y, placements[i].y);
        kk_element_set(clip, holder, KK_ATTR_GROUP, NULL);
    }
    /* There is no telling what native code uses. */
    kk_element_set(clip, clip->root, KK_ATTR_LANG, program->lang);
    KK_FOR_CHILDREN (child, machine->root) {
        if (g_hash_table_contains(used, child) ||
            (program->lang && kk_tag_is_declaration(child->tag)))
            add_copy(clip, clip->root, child);
    }
    return g_string_free(kk_machine_to_xml(clip), FALSE);
}

typedef struct {
    KkMachine *clip;
    GHashTable *new_names; /* by the old one in NFC */
} Renaming;

static void
follow_renaming(const KkElement *element, KkAttr key, gpointer data)
{
    const Renaming *renaming = data;
    const char *old = kk_element_get(element, key);
    g_autofree char *normalized = old ? g_utf8_normalize(old, -1, G_NORMALIZE_NFC) : NULL;
    const char *name = old ? g_hash_table_lookup(renaming->new_names, normalized) : NULL;
    if (name)
        kk_element_set(renaming->clip, (KkElement *)element, key, name);
}

/* Renames the clip's states or groups, all of which are children of @parent, away from @home's. */
static void
make_unique(KkMachine *clip, KkElement *parent, const KkElement *home, KkTag tag)
{
    g_autoptr(KkNames) names = kk_names_new(home, tag);
    g_autoptr(GHashTable) new_names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GPtrArray) clashing = g_ptr_array_new();
    KK_FOR_TAGGED (element, parent, tag) {
        const char *name = kk_element_get(element, KK_ATTR_NAME);
        if (name && kk_names_has(names, name))
            g_ptr_array_add(clashing, element);
        else if (name)
            kk_names_take(names, name);
    }
    for (guint i = 0; i < clashing->len; i++) {
        const char *old = kk_element_get(clashing->pdata[i], KK_ATTR_NAME);
        const char *name = kk_names_take(names, old);
        g_hash_table_insert(new_names, g_utf8_normalize(old, -1, G_NORMALIZE_NFC), (gpointer)name);
        kk_element_set(clip, clashing->pdata[i], KK_ATTR_NAME, name);
        kk_element_set(clip, clashing->pdata[i], KK_ATTR_WAS, NULL); /* the original keeps those */
    }
    Renaming renaming = {clip, new_names};
    if (tag == KK_TAG_STATE)
        kk_foreach_state_link(clip->root, follow_renaming, &renaming);
    for (const KkElement *member = parent->first_child; member && tag == KK_TAG_GROUP;
         member = member->next)
        follow_renaming(member, KK_ATTR_GROUP, &renaming);
}

static void
paste_declarations(KkDocument *document, const KkMachine *clip)
{
    const KkElement *root = kk_document_get_machine(document)->root;
    g_autoptr(KkNames) names = kk_names_new(root, KK_TAG_PARAM);
    KK_FOR_CHILDREN (decl, clip->root) {
        const char *name =
            kk_tag_is_declaration(decl->tag) ? kk_element_get(decl, KK_ATTR_NAME) : NULL;
        if (!name || kk_names_has(names, name))
            continue;
        kk_names_take(names, name);
        kk_document_append(document, root, kk_document_import(document, decl));
    }
}

static const KkElement *
paste_element(KkDocument *document, const KkElement *parent, const KkElement *original)
{
    KkElement *copy = original ? kk_document_import(document, original) : NULL;
    if (copy)
        kk_document_append(document, parent, copy);
    return copy;
}

/* Adds to @placements the new items that belong to no pasted group, where the clip has them. */
static void
paste_items(KkDocument *document, const KkMachine *clip, GArray *placements)
{
    const KkElement *root = kk_document_get_machine(document)->root;
    g_autoptr(KkLayoutIndex) index = kk_layout_index_new(clip);
    g_autoptr(GPtrArray) items = kk_machine_list_items(clip);
    const KkElement *layout = items->len > 0 ? kk_document_need_layout(document) : NULL;
    for (guint i = 0; i < items->len; i++) {
        const KkElement *item = items->pdata[i];
        gboolean is_state = item->tag == KK_TAG_STATE;
        const KkElement *holder = is_state ? kk_layout_index_find(index, item, KK_TAG_NODE) : item;
        KkPlacement placement = {.item = paste_element(document, is_state ? root : layout, item),
                                 .x = NAN};
        if (is_state) {
            paste_element(document, layout, holder);
            paste_element(document, layout, kk_layout_index_find(index, item, KK_TAG_THUMBNAIL));
        }
        if (kk_layout_get_number(holder, KK_ATTR_Y, &placement.y))
            kk_layout_get_number(holder, KK_ATTR_X, &placement.x);
        if (!kk_layout_index_get_group(index, item))
            g_array_append_val(placements, placement);
    }
}

/* Items that came without a position are left to be placed automatically. */
static void
shift_to(KkDocument *document, GArray *placements, double x, double y)
{
    double left = INFINITY;
    double top = INFINITY;
    g_autoptr(GArray) placed = g_array_new(FALSE, FALSE, sizeof(KkPlacement));
    for (guint i = 0; i < placements->len; i++) {
        const KkPlacement *placement = &g_array_index(placements, KkPlacement, i);
        if (isnan(placement->x))
            continue;
        left = MIN(left, placement->x);
        top = MIN(top, placement->y);
        g_array_append_vals(placed, placement, 1);
    }
    for (guint i = 0; i < placed->len; i++) {
        g_array_index(placed, KkPlacement, i).x += x - left;
        g_array_index(placed, KkPlacement, i).y += y - top;
    }
    kk_edit_move(document, (const KkPlacement *)(gconstpointer)placed->data, placed->len, FALSE);
}

/* A machine that has no start or no code of its own yet takes the clip's start and language. */
static void
adopt_settings(KkDocument *document, const KkMachine *clip)
{
    const KkMachine *machine = kk_document_get_machine(document);
    const KkElement *first = kk_element_find_child(clip->root, KK_TAG_STATE);
    const char *start = kk_element_get(clip->root, KK_ATTR_START);
    if (!first)
        return;
    if (kk_machine_lacks_start(machine))
        kk_document_set(document, machine->root, KK_ATTR_START,
                        start && *start ? start : kk_element_get(first, KK_ATTR_NAME));
    if (!kk_element_find_child(machine->root, KK_TAG_STATE) &&
        !kk_element_get(machine->root, KK_ATTR_LANG))
        kk_document_set(document, machine->root, KK_ATTR_LANG,
                        kk_element_get(clip->root, KK_ATTR_LANG));
}

GPtrArray *
kk_edit_paste(KkDocument *document, const char *text, double x, double y)
{
    g_autoptr(KkDiagnostics) ignored = kk_diagnostics_new();
    g_autoptr(KkMachine) clip = kk_machine_load_bytes("clipboard", text, strlen(text), ignored);
    if (!clip)
        return NULL;
    const KkElement *root = kk_document_get_machine(document)->root;
    KkElement *clip_layout = kk_element_find_child(clip->root, KK_TAG_LAYOUT);
    g_autoptr(GArray) placements = g_array_new(FALSE, FALSE, sizeof(KkPlacement));
    GPtrArray *pasted = g_ptr_array_new();

    kk_document_begin(document, _("Paste"));
    make_unique(clip, clip->root, root, KK_TAG_STATE);
    if (clip_layout)
        make_unique(clip, clip_layout, kk_element_find_child(root, KK_TAG_LAYOUT), KK_TAG_GROUP);
    g_autoptr(KkNames) new_states = kk_names_new(clip->root, KK_TAG_STATE);
    kk_document_drop_stale_layout(document, new_states);
    adopt_settings(document, clip);
    paste_declarations(document, clip);
    paste_items(document, clip, placements);
    shift_to(document, placements, x, y);
    for (guint i = 0; i < placements->len; i++)
        g_ptr_array_add(pasted, (gpointer)g_array_index(placements, KkPlacement, i).item);
    kk_edit_move_to_group(document, pasted,
                          kk_selection_get_group(kk_document_get_selection(document)));
    kk_document_end(document);
    return pasted;
}
