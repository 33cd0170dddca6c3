#include "base/text.h"
#include "check/program.h"
#include "convert/statego/import/passes.h"

/* The items that StateGo's editor and usual templates agree on. A user's own have no place to lose.
 */
static const char *const CODE_ITEMS[] = {"init",     "update",    "wait",      "post_wait",
                                         "postwait", "loop_init", "loop_cond", "loop_next",
                                         "embed",    NULL};
static const char *const FLOW_ITEMS[] = {"state-typ",  "nextstate",  "branch", "brcond",
                                         "branch-cmt", "gosubstate", "nowait", NULL};

static char *
dup_legal_name(const char *item)
{
    GString *name = g_string_new(kk_word_index(item, KK_BUILT_IN_VALUES) >= 0 ? "statego-" : "");
    g_autofree char *normalized = g_utf8_normalize(*item ? item : "item", -1, G_NORMALIZE_NFC);
    for (const char *at = normalized; *at; at = g_utf8_next_char(at)) {
        g_autofree char *character = g_utf8_substring(at, 0, 1);
        g_string_append(name, kk_is_field_name(character) ? character : "_");
    }
    return g_string_free(name, FALSE);
}

/* An item has one name in every state, so that its fields are inherited as its cells were. */
static void
name_fields(KkImport *import)
{
    const GPtrArray *items = import->psgg->table->items;
    g_autoptr(GHashTable) taken = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < items->len; i++) {
        const KkPsggItem *item = items->pdata[i];
        g_autofree char *legal = dup_legal_name(item->name.text);
        char *name = g_strdup(legal);
        for (guint number = i + 1; g_hash_table_contains(taken, name); number++) {
            g_free(name);
            name = g_strdup_printf("%s-%u", legal, number);
        }
        g_hash_table_add(taken, name);
        g_hash_table_insert(import->field_names, (gpointer)item, name);
    }
}

static KkElement *
add_field(KkImport *import, KkBox *box, const KkPsggItem *item, const char *text)
{
    if (g_hash_table_size(import->field_names) == 0)
        name_fields(import);
    const char *name = g_hash_table_lookup(import->field_names, item);
    KK_FOR_TAGGED (field, box->element, KK_TAG_FIELD) {
        if (g_str_equal(kk_element_get(field, KK_ATTR_NAME), name))
            return field;
    }
    KkElement *field = kk_import_add(import, box->element, KK_TAG_FIELD, text);
    kk_element_set(import->machine, field, KK_ATTR_NAME, name);
    return field;
}

KkElement *
kk_import_keep(KkImport *import, KkBox *box, const char *item)
{
    return add_field(import, box, kk_psgg_table_find_item(import->psgg->table, item),
                     kk_box_take(import, box, item).text);
}

static gboolean
is_known(const char *item)
{
    return kk_word_index(item, CODE_ITEMS) >= 0 || kk_word_index(item, FLOW_ITEMS) >= 0;
}

static const char *
choose_advice(const KkBox *box, const char *item)
{
    if (kk_word_index(item, CODE_ITEMS) < 0)
        return _("draw what it meant, or delete the field");
    if (g_str_equal(item, "embed"))
        return _("move it to the machine's embedded code");
    if (kk_box_is_final(box))
        return _("a state that ends or returns has only init, so move the code there or to an "
                 "earlier state");
    return kk_box_calls(box) ? _("move the code to a state before or after the call")
                             : _("move the code into a cell, or delete the field");
}

/* Returns the field, if the state needs one for @item. */
static KkElement *
keep_in_field(KkImport *import, KkBox *box, const KkPsggItem *item, KkBoxCell *cell)
{
    if (box->role != KK_BOX_STATE || kk_box_has_placed(box, item))
        return NULL;
    const char *name = item->name.text;
    *cell = kk_box_get_own(import, box, item);
    if (!cell->text && !box->inherits && !is_known(name) && *name != '!' &&
        kk_psgg_table_find_item(import->psgg->table, name) == item)
        *cell = kk_box_get(import, box, name);
    return cell->text ? add_field(import, box, item, cell->text) : NULL;
}

static void
keep_item(KkImport *import, const KkPsggItem *item)
{
    gboolean is_first = TRUE;
    for (guint i = 0; i < import->boxes->len; i++) {
        KkBox *box = import->boxes->pdata[i];
        KkBoxCell cell;
        const KkElement *field = keep_in_field(import, box, item, &cell);
        if (!field)
            continue;
        const char *name = kk_element_get(field, KK_ATTR_NAME);
        KkPlace place = kk_place_of(field, KK_PART_TEXT);
        if (is_known(cell.item))
            kk_import_warn(import, "kept-cell", cell.offset, place,
                           _("the %s of '%s' has no place, and is kept in the field '%s'; %s"),
                           cell.item, box->name, name, choose_advice(box, cell.item));
        else if (is_first && kk_import_template_uses(import, cell.item))
            kk_import_warn(import, "template-item", cell.offset, place,
                           _("the template uses the item '%s', which is now the field '%s' and "
                             "generates nothing; move any code in it into a cell or the embedded "
                             "code, or use it in a state template of your own"),
                           cell.item, name);
        is_first = FALSE;
    }
}

/* Returns the names of the items that it appended, or NULL. */
static char *
append_unplaced(const KkImport *import, const KkBox *box, GString *text)
{
    const GPtrArray *items = import->psgg->table->items;
    GString *names = g_string_new(NULL);
    for (guint i = 0; i < items->len; i++) {
        KkBoxCell cell = kk_box_get_own(import, box, items->pdata[i]);
        if (!cell.text || kk_box_has_placed(box, items->pdata[i]))
            continue;
        g_string_append_printf(text, "%s%s: %s", text->len > 0 ? "\n" : "", cell.item, cell.text);
        g_string_append_printf(names, "%s%s", names->len > 0 ? ", " : "", cell.item);
    }
    return g_string_free(names, names->len == 0);
}

static void
keep_in_sticky(KkImport *import, KkBox *box)
{
    const char *comment = kk_box_take(import, box, "state-cmt").text;
    g_autoptr(GString) text = g_string_new(box->role == KK_BOX_COMMENT ? "" : box->name);
    if (comment)
        g_string_append_printf(text, "%s%s", text->len > 0 ? "\n" : "", comment);
    g_autofree char *unplaced = append_unplaced(import, box, text);
    if (box->role == KK_BOX_EMBED && !comment && !unplaced)
        return;
    box->element = kk_import_add(import, kk_import_need_layout(import), KK_TAG_STICKY, text->str);
    KkPlace place = kk_place_of(box->element, KK_PART_TEXT);
    gsize offset = box->state->name.offset;
    if (box->role == KK_BOX_IGNORED)
        kk_import_warn(import, "kept-cell", offset, place,
                       _("StateGo ignores the box '%s', whose name is taken or has no prefix such "
                         "as S_, so it is kept as a sticky note; draw it as a state, or delete it"),
                       box->name);
    else if (unplaced)
        kk_import_warn(import, "kept-cell", offset, place,
                       _("'%s' is no state, so these cells of it are kept in a sticky note: %s; "
                         "move what you need from there"),
                       box->name, unplaced);
}

void
kk_import_leftovers(KkImport *import)
{
    const GPtrArray *items = import->psgg->table->items;
    for (guint i = 0; i < items->len; i++)
        keep_item(import, items->pdata[i]);
    for (guint i = 0; i < import->boxes->len; i++) {
        KkBox *box = import->boxes->pdata[i];
        if (box->role != KK_BOX_STATE)
            keep_in_sticky(import, box);
    }
}
