#include "convert/statego/table.h"

#include <string.h>

/* In nameid_list, counting its empty entries. */
enum {
    STATE_ITEM_POSITION = 2
};

/* [A-Za-z_]+_[A-Za-z0-9_]* */
static gboolean
name_counts(const char *name)
{
    gboolean has_prefix = FALSE;
    for (const char *p = name; *p; p++) {
        if (*p == '_')
            has_prefix = has_prefix || p > name;
        else if (!g_ascii_isalpha(*p) && !(has_prefix && g_ascii_isdigit(*p)))
            return FALSE;
    }
    return has_prefix;
}

static int
rank(char c)
{
    return c == '_' ? 1 : g_ascii_tolower(c);
}

static int
compare_states(gconstpointer left, gconstpointer right)
{
    const char *a = (*(KkPsggState *const *)left)->name.text;
    const char *b = (*(KkPsggState *const *)right)->name.text;
    gsize i = 0;
    while (a[i] && rank(a[i]) == rank(b[i]))
        i++;
    int order = rank(a[i]) - rank(b[i]);
    /* ASCII has the capitals first. */
    return order != 0 ? order : strcmp(b, a);
}

static void
index_first(GHashTable *index, const char *name, gpointer value)
{
    if (!g_hash_table_contains(index, name))
        g_hash_table_insert(index, (gpointer)name, value);
}

static void
free_item(gpointer item)
{
    g_free((char *)((KkPsggItem *)item)->id);
    g_free(item);
}

static void
free_state(gpointer state)
{
    g_free((char *)((KkPsggState *)state)->id);
    g_free(state);
}

static void
read_items(KkPsggTable *table)
{
    KkSlice rest = kk_slice(kk_psgg_ini_get(table->ini, NULL, "nameid_list").text);
    guint position = 0;
    for (KkSlice entry; kk_slice_cut(&rest, ',', &entry); position++) {
        g_autofree char *id = kk_slice_dup(kk_slice_trim(entry));
        KkPsggValue name = kk_psgg_ini_get(table->ini, "id_name_dic", id);
        if (position == STATE_ITEM_POSITION)
            name.text = "state";
        if (!*name.text)
            continue;
        KkPsggItem *item = g_new(KkPsggItem, 1);
        *item = (KkPsggItem){g_steal_pointer(&id), name};
        g_ptr_array_add(table->items, item);
        index_first(table->items_by_name, name.text, item);
        if (position == STATE_ITEM_POSITION)
            table->state_item = item;
    }
}

static void
read_states(KkPsggTable *table)
{
    KkSlice rest = kk_slice(kk_psgg_ini_get(table->ini, NULL, "stateid_list").text);
    for (KkSlice entry; kk_slice_cut(&rest, ',', &entry);) {
        g_autofree char *id = kk_slice_dup(kk_slice_trim(entry));
        KkPsggValue name = kk_psgg_ini_get(table->ini, "id_state_dic", id);
        if (!*name.text)
            continue;
        KkPsggState *state = g_new(KkPsggState, 1);
        *state = (KkPsggState){g_steal_pointer(&id), name};
        if (name_counts(name.text)) {
            g_ptr_array_add(table->states, state);
            g_ptr_array_add(table->sorted, state);
            index_first(table->states_by_name, name.text, state);
        } else {
            g_ptr_array_add(table->left_out, state);
        }
    }
    g_ptr_array_sort(table->sorted, compare_states);
}

KkPsggTable *
kk_psgg_table_new(KkPsggIni *ini)
{
    KkPsggTable *table = g_new0(KkPsggTable, 1);
    table->ini = ini;
    table->items = g_ptr_array_new_with_free_func(free_item);
    table->states = g_ptr_array_new_with_free_func(free_state);
    table->left_out = g_ptr_array_new_with_free_func(free_state);
    table->sorted = g_ptr_array_new();
    table->items_by_name = g_hash_table_new(g_str_hash, g_str_equal);
    table->states_by_name = g_hash_table_new(g_str_hash, g_str_equal);
    read_items(table);
    read_states(table);
    return table;
}

void
kk_psgg_table_free(KkPsggTable *table)
{
    g_hash_table_unref(table->states_by_name);
    g_hash_table_unref(table->items_by_name);
    g_ptr_array_unref(table->sorted);
    g_ptr_array_unref(table->left_out);
    g_ptr_array_unref(table->states);
    g_ptr_array_unref(table->items);
    kk_psgg_ini_free(table->ini);
    g_free(table);
}

const KkPsggState *
kk_psgg_table_find_state(const KkPsggTable *table, const char *name)
{
    return g_hash_table_lookup(table->states_by_name, name);
}

const KkPsggItem *
kk_psgg_table_find_item(const KkPsggTable *table, const char *name)
{
    return g_hash_table_lookup(table->items_by_name, name);
}

KkPsggValue
kk_psgg_table_get_cell(const KkPsggTable *table, const KkPsggState *state, const KkPsggItem *item)
{
    return item == table->state_item ? state->name
                                     : kk_psgg_ini_get(table->ini, state->id, item->id);
}

gboolean
kk_psgg_table_get_value(const KkPsggTable *table, const KkPsggState *state, const char *item,
                        KkPsggValue *value)
{
    const KkPsggItem *wanted = kk_psgg_table_find_item(table, item);
    const KkPsggItem *base = kk_psgg_table_find_item(table, "basestate");
    *value = (KkPsggValue){.text = ""};
    for (guint length = 1; state && wanted; length++) {
        if (length > KK_PSGG_MAX_CHAIN)
            return FALSE;
        *value = kk_psgg_table_get_cell(table, state, wanted);
        if (*value->text || !base)
            break;
        state = kk_psgg_table_find_state(table, kk_psgg_table_get_cell(table, state, base).text);
    }
    return TRUE;
}
