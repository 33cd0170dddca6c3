#include "table/cells.h"

#include "base/text.h"
#include "parts/wording.h"

const KkTableColumn KK_TABLE_COLUMNS[KK_TABLE_N_COLUMNS] = {
    {N_("State"), .tag = KK_TAG_STATE, .key = KK_ATTR_NAME},
    {N_("Init"), .tag = KK_TAG_INIT},
    {N_("Update"), .tag = KK_TAG_UPDATE},
    {N_("Wait while"), .tag = KK_TAG_WAIT},
    {N_("After waiting"), .tag = KK_TAG_POSTWAIT},
    {N_("Exit"), .tag = KK_TAG_EXIT},
    {N_("Branches"), .tag = KK_TAG_BRANCH},
    {N_("Interrupts"), .tag = KK_TAG_INTERRUPT},
    {N_("Label"), .tag = KK_TAG_STATE, .key = KK_ATTR_LABEL},
    {N_("Note"), .tag = KK_TAG_NOTE},
};

enum {
    MAX_ARROWS_SHOWN = 20
};

/* The state's own value. NULL if it has none, and for a column of arrows. */
static const char *
get_own_value(const KkElement *state, guint column)
{
    KkTag tag = KK_TABLE_COLUMNS[column].tag;
    if (tag == KK_TAG_STATE)
        return kk_element_get(state, KK_TABLE_COLUMNS[column].key);
    return kk_tag_is_arrow(tag) ? NULL : kk_element_get_child_text(state, tag);
}

void
kk_table_set_value(KkDocument *document, const KkElement *state, guint column, const char *value)
{
    if (KK_TABLE_COLUMNS[column].tag == KK_TAG_STATE)
        kk_edit_set_attribute(document, state, KK_TABLE_COLUMNS[column].key, value);
    else
        kk_edit_set_child_text(document, state, KK_TABLE_COLUMNS[column].tag, value);
}

static const KkCode *
find_inherited(const KkState *state, guint column)
{
    KkTag tag = KK_TABLE_COLUMNS[column].tag;
    const KkCode *code = kk_tag_is_cell(tag) ? state->cells[tag - KK_TAG_INIT] : NULL;
    return code && code->place.element->parent != state->element ? code : NULL;
}

gboolean
kk_table_is_inherited(const KkState *state, guint column)
{
    return find_inherited(state, column) != NULL;
}

static void
append_arrow(GString *text, const KkElement *arrow)
{
    gboolean pauses = kk_arrow_get_kind(arrow) == KK_ARROW_PAUSE;
    const char *target = kk_element_get(arrow, pauses ? KK_ATTR_CALL : KK_ATTR_TO);
    g_autofree char *condition = kk_is_blank(arrow->text) ? NULL : kk_dup_one_line(arrow->text);
    if (condition)
        g_string_append_printf(text, "%s ", condition);
    g_string_append_printf(text, "%s %s", pauses ? "⇄" : "→", kk_is_blank(target) ? "?" : target);
}

static char *
dup_arrows(const KkElement *state, KkTag tag)
{
    GString *text = g_string_new(NULL);
    guint count = 0;
    KK_FOR_TAGGED (arrow, state, tag) {
        if (count++ > 0)
            g_string_append(text, ";\n");
        if (count > MAX_ARROWS_SHOWN)
            return g_string_free(g_string_append(text, "…"), FALSE);
        append_arrow(text, arrow);
    }
    return g_string_free(text, FALSE);
}

char *
kk_table_dup_text(const KkState *state, guint column)
{
    if (kk_tag_is_arrow(KK_TABLE_COLUMNS[column].tag))
        return dup_arrows(state->element, KK_TABLE_COLUMNS[column].tag);
    const KkCode *inherited = find_inherited(state, column);
    const char *value = inherited ? inherited->text : get_own_value(state->element, column);
    g_autofree char *text = kk_dedent(value ? value : "");
    if (!inherited)
        return g_steal_pointer(&text);
    return g_strdup_printf(_("From %s: %s"),
                           kk_element_get(inherited->place.element->parent, KK_ATTR_NAME), text);
}

gboolean
kk_table_is_barred(const KkState *state, guint column)
{
    KkTag tag = KK_TABLE_COLUMNS[column].tag;
    return state->kind != KK_STATE_PLAIN && tag != KK_TAG_INIT &&
           (kk_tag_is_cell(tag) || kk_tag_is_arrow(tag)) &&
           !kk_element_find_child(state->element, tag);
}

guint
kk_table_find_column(KkPlace place)
{
    for (guint i = 0; i < KK_TABLE_N_COLUMNS; i++) {
        const KkTableColumn *column = &KK_TABLE_COLUMNS[i];
        if (column->tag == KK_TAG_STATE
                ? place.element->tag == KK_TAG_STATE && place.part == (int)column->key
                : kk_element_find_enclosing(place.element, column->tag) != NULL)
            return i;
    }
    return KK_TABLE_NAME_COLUMN;
}
