#include "convert/sheet-columns.h"

#include "base/hash.h"
#include "base/text.h"
#include "convert/csv.h"
#include "convert/sheet-values.h"

#include <string.h>

typedef struct {
    KkTag tag;
    int part;
    const char *word;
    gboolean optional; /* exported only where some arrow has it, to keep the sheet narrow */
} Kind;

/* In the order of an export. */
static const Kind KINDS[] = {
    {KK_TAG_PARAM, KK_ATTR_NAME, "name", FALSE},
    {KK_TAG_PARAM, KK_ATTR_TYPE, "type", FALSE},
    {KK_TAG_PARAM, KK_ATTR_VALUE, "value", FALSE},
    {KK_TAG_PARAM, KK_ATTR_MIN, "min", FALSE},
    {KK_TAG_PARAM, KK_ATTR_MAX, "max", FALSE},
    {KK_TAG_PARAM, KK_PART_TEXT, "help", FALSE},
    {KK_TAG_STATE, KK_ATTR_NAME, "name", FALSE},
    {KK_TAG_STATE, KK_ATTR_LABEL, "label", FALSE},
    {KK_TAG_NOTE, KK_PART_TEXT, "note", FALSE},
    {KK_TAG_STATE, KK_ATTR_KIND, "kind", FALSE},
    {KK_TAG_STATE, KK_ATTR_BASE, "base", FALSE},
    {KK_TAG_STATE, KK_ATTR_CALL, "call", FALSE},
    {KK_TAG_INIT, KK_PART_TEXT, "init", FALSE},
    {KK_TAG_UPDATE, KK_PART_TEXT, "update", FALSE},
    {KK_TAG_WAIT, KK_PART_TEXT, "wait", FALSE},
    {KK_TAG_POSTWAIT, KK_PART_TEXT, "postwait", FALSE},
    {KK_TAG_EXIT, KK_PART_TEXT, "exit", FALSE},
    {KK_TAG_BRANCH, KK_PART_TEXT, "if", FALSE},
    {KK_TAG_BRANCH, KK_ATTR_TO, "to", FALSE},
    {KK_TAG_BRANCH, KK_ATTR_DO, "do", TRUE},
    {KK_TAG_BRANCH, KK_ATTR_LABEL, "label", TRUE},
    {KK_TAG_BRANCH, KK_ATTR_NOWAIT, "nowait", TRUE},
    {KK_TAG_INTERRUPT, KK_PART_TEXT, "if", FALSE},
    {KK_TAG_INTERRUPT, KK_ATTR_TO, "to", FALSE},
    {KK_TAG_INTERRUPT, KK_ATTR_CALL, "call", TRUE},
    {KK_TAG_INTERRUPT, KK_ATTR_DO, "do", TRUE},
    {KK_TAG_INTERRUPT, KK_ATTR_LABEL, "label", TRUE},
};

static const Kind *const KINDS_END = KINDS + G_N_ELEMENTS(KINDS);

static gboolean
belongs_to(const Kind *kind, KkTag row_tag)
{
    return (kind->tag == KK_TAG_PARAM) == (row_tag == KK_TAG_PARAM);
}

static KkColumn
column_of(const Kind *kind, guint index)
{
    return (KkColumn){.tag = kind->tag, .part = kind->part, .index = index};
}

static void
clear_column(gpointer column)
{
    g_free(((KkColumn *)column)->field);
}

GArray *
kk_columns_new(void)
{
    GArray *columns = g_array_new(FALSE, FALSE, sizeof(KkColumn));
    g_array_set_clear_func(columns, clear_column);
    return columns;
}

static void
add_fields(GArray *columns, const KkMachine *machine)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(kk_text_hash, g_str_equal);
    KK_FOR_TAGGED (state, machine->root, KK_TAG_STATE) {
        KK_FOR_TAGGED (field, state, KK_TAG_FIELD) {
            const char *name = kk_element_get(field, KK_ATTR_NAME);
            if (!name || !kk_is_field_name(name) || !g_hash_table_add(seen, (gpointer)name))
                continue;
            KkColumn column = {.tag = KK_TAG_FIELD, .part = KK_PART_TEXT, .field = g_strdup(name)};
            g_array_append_val(columns, column);
        }
    }
}

static void
add_arrows(GArray *columns, const KkMachine *machine, KkTag tag)
{
    /* For each position among a state's arrows, a bit for each attribute that one there has. */
    G_STATIC_ASSERT(KK_N_ATTRS <= 64);
    g_autoptr(GArray) used = g_array_new(FALSE, TRUE, sizeof(guint64));
    g_array_set_size(used, 1);
    KK_FOR_TAGGED (state, machine->root, KK_TAG_STATE) {
        guint index = 0;
        KK_FOR_TAGGED (arrow, state, tag) {
            g_array_set_size(used, MAX(used->len, index + 1));
            for (const KkAttribute *it = arrow->attributes; it; it = it->next)
                g_array_index(used, guint64, index) |= G_GUINT64_CONSTANT(1) << it->key;
            index++;
        }
    }
    for (guint i = 0; i < used->len; i++) {
        for (const Kind *kind = KINDS; kind < KINDS_END; kind++) {
            KkColumn column = column_of(kind, i);
            if (kind->tag == tag &&
                (!kind->optional || (g_array_index(used, guint64, i) >> kind->part & 1)))
                g_array_append_val(columns, column);
        }
    }
}

GArray *
kk_columns_list(const KkMachine *machine, KkTag row_tag)
{
    GArray *columns = kk_columns_new();
    for (const Kind *kind = KINDS; kind < KINDS_END; kind++) {
        KkColumn column = column_of(kind, 0);
        if (belongs_to(kind, row_tag) && !kk_tag_is_arrow(kind->tag))
            g_array_append_val(columns, column);
    }
    if (row_tag == KK_TAG_STATE) {
        add_fields(columns, machine);
        add_arrows(columns, machine, KK_TAG_BRANCH);
        add_arrows(columns, machine, KK_TAG_INTERRUPT);
    }
    return columns;
}

static char *
dup_heading(const Kind *kind, guint index)
{
    return kk_tag_is_arrow(kind->tag)
               ? g_strdup_printf("%s %u %s", kk_tag_name(kind->tag), index + 1, kind->word)
               : g_strdup(kind->word);
}

char *
kk_column_dup_heading(const KkColumn *column)
{
    for (const Kind *kind = KINDS; kind < KINDS_END; kind++) {
        if (kind->tag == column->tag && kind->part == column->part)
            return dup_heading(kind, column->index);
    }
    return g_strconcat("field ", column->field, NULL);
}

/* Lower-case letters alone. The number among them goes into @index, counted from 0. */
static char *
dup_squeezed(const char *heading, guint *index)
{
    g_autofree char *plain = g_utf8_normalize(heading, -1, G_NORMALIZE_NFKC);
    GString *letters = g_string_new(NULL);
    guint number = 0;
    for (const char *p = plain; *p; p++) {
        if (g_ascii_isdigit(*p))
            number = MIN(number * 10 + (guint)g_ascii_digit_value(*p), KK_MAX_CSV_COLUMNS + 1);
        else if (!g_ascii_isspace(*p) && *p != '-' && *p != '_')
            g_string_append_c(letters, g_ascii_tolower(*p));
    }
    *index = number - 1;
    return g_string_free(letters, FALSE);
}

static gboolean
spells(const char *letters, guint index, const Kind *kind)
{
    const char *tag = kk_tag_name(kind->tag);
    if (kk_tag_is_arrow(kind->tag))
        return index < KK_MAX_CSV_COLUMNS && g_str_has_prefix(letters, tag) &&
               g_str_equal(letters + strlen(tag), kind->word);
    return index == G_MAXUINT && (g_str_equal(letters, kind->word) ||
                                  (kind->part == KK_ATTR_NAME && g_str_equal(letters, tag)));
}

static char *
dup_field_name(const char *heading)
{
    g_autofree char *trimmed = kk_sheet_dup_trimmed(heading);
    gsize length = strlen("field");
    if (g_ascii_strncasecmp(trimmed, "field", length) != 0 || !trimmed[length] ||
        !strchr(" _-:", trimmed[length]))
        return NULL;
    g_autofree char *name = kk_sheet_dup_trimmed(trimmed + length + 1);
    return *name && kk_is_field_name(name) ? g_steal_pointer(&name) : NULL;
}

KkColumn
kk_column_parse(const char *heading, KkTag row_tag)
{
    char *field = row_tag == KK_TAG_STATE ? dup_field_name(heading) : NULL;
    if (field)
        return (KkColumn){.tag = KK_TAG_FIELD, .part = KK_PART_TEXT, .field = field};
    guint index = 0;
    g_autofree char *letters = dup_squeezed(heading, &index);
    for (const Kind *kind = KINDS; kind < KINDS_END; kind++) {
        if (belongs_to(kind, row_tag) && spells(letters, index, kind))
            return column_of(kind, kk_tag_is_arrow(kind->tag) ? index : 0);
    }
    return (KkColumn){.tag = KK_TAG_UNKNOWN};
}

char *
kk_column_dup_suggestion(const char *heading, KkTag row_tag)
{
    guint index = 0;
    g_free(dup_squeezed(heading, &index));
    g_autoptr(GPtrArray) known = g_ptr_array_new_with_free_func(g_free);
    for (const Kind *kind = KINDS; kind < KINDS_END; kind++) {
        if (belongs_to(kind, row_tag))
            g_ptr_array_add(known, dup_heading(kind, index < KK_MAX_CSV_COLUMNS ? index : 0));
    }
    g_ptr_array_add(known, NULL);
    return g_strdup(kk_nearest_word(heading, (const char *const *)known->pdata));
}

/* The first of each name, in NFC. */
static GHashTable *
index_fields(const KkElement *row)
{
    GHashTable *fields = g_hash_table_new_full(kk_text_hash, g_str_equal, g_free, NULL);
    KK_FOR_TAGGED (field, row, KK_TAG_FIELD) {
        g_autofree char *normalized = NULL;
        const char *name = kk_element_get(field, KK_ATTR_NAME);
        const char *key = name ? kk_name_normalize(name, &normalized) : NULL;
        if (key && !g_hash_table_contains(fields, key))
            g_hash_table_insert(fields, g_strdup(key), field);
    }
    return fields;
}

/* Where the last search for a tag ended. Numbered columns mostly come in order. */
typedef struct {
    KkElement *child;
    guint index;
} Bookmark;

static KkElement *
find_numbered(const KkElement *row, const KkColumn *column, Bookmark *mark)
{
    if (!mark->child || mark->index > column->index)
        *mark = (Bookmark){kk_element_find_child(row, column->tag), 0};
    for (KkElement *next = NULL; mark->child && mark->index < column->index; mark->index++) {
        if (!(next = kk_element_find_next(mark->child, column->tag)))
            return NULL;
        mark->child = next;
    }
    return mark->child;
}

KkElement **
kk_columns_dup_holders(const GArray *columns, KkElement *row)
{
    KkElement **holders = g_new0(KkElement *, columns->len);
    g_autoptr(GHashTable) fields = NULL;
    Bookmark marks[KK_N_TAGS] = {0};
    for (guint i = 0; i < columns->len; i++) {
        const KkColumn *column = &g_array_index(columns, KkColumn, i);
        g_autofree char *normalized = NULL;
        if (column->field && !fields)
            fields = index_fields(row);
        if (column->field)
            holders[i] = g_hash_table_lookup(fields, kk_name_normalize(column->field, &normalized));
        else if (column->tag == row->tag)
            holders[i] = row;
        else
            holders[i] = find_numbered(row, column, &marks[column->tag]);
    }
    return holders;
}

char *
kk_column_dup_text(const KkColumn *column, const KkElement *holder)
{
    const char *value = holder ? kk_place_get_value(kk_place_of(holder, column->part)) : NULL;
    if (!value)
        return g_strdup("");
    /* Reading a file would turn a CR into a line end, which to the logic it is not. */
    g_autoptr(GString) text = g_string_new(value);
    g_string_replace(text, "\r\n", "\n", 0);
    g_strdelimit(text->str, "\r", ' ');
    return column->part == KK_PART_TEXT ? kk_dedent(text->str) : g_strdup(text->str);
}
