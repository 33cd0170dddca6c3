#include "team/names.h"

#include "base/hash.h"
#include "base/text.h"
#include "logic/lexer.h"
#include "model/clash.h"
#include "team/meaning.h"

KkNameSpace
kk_tag_get_name_space(KkTag tag)
{
    if (kk_tag_is_declaration(tag))
        return KK_SPACE_DECLARATIONS;
    if (tag == KK_TAG_STATE)
        return KK_SPACE_STATES;
    return tag == KK_TAG_GROUP ? KK_SPACE_GROUPS : KK_N_SPACES;
}

GHashTable *
kk_name_table_new(void)
{
    return g_hash_table_new_full(kk_text_hash, g_str_equal, g_free, NULL);
}

void
kk_name_table_insert(GHashTable *table, const char *name, gconstpointer value)
{
    g_autofree char *normalized = NULL;
    if (name)
        g_hash_table_insert(table, g_strdup(kk_name_normalize(name, &normalized)), (gpointer)value);
}

gpointer
kk_name_table_find(GHashTable *table, const char *name)
{
    g_autofree char *normalized = NULL;
    return name && g_hash_table_size(table) > 0
               ? g_hash_table_lookup(table, kk_name_normalize(name, &normalized))
               : NULL;
}

KkNameMap
kk_name_map_new(void)
{
    KkNameMap map;
    for (KkNameSpace space = 0; space < KK_N_SPACES; space++)
        map.in[space] = kk_name_table_new();
    return map;
}

void
kk_name_map_clear(KkNameMap *map)
{
    for (KkNameSpace space = 0; space < KK_N_SPACES; space++)
        g_clear_pointer(&map->in[space], g_hash_table_unref);
}

gboolean
kk_name_map_is_empty(const KkNameMap *map)
{
    guint count = 0;
    for (KkNameSpace space = 0; space < KK_N_SPACES; space++)
        count += g_hash_table_size(map->in[space]);
    return count == 0;
}

/* The value in @map of the name that an attribute refers to. */
static gpointer
find_link(const KkNameMap *map, const KkAttribute *attribute)
{
    switch (attribute->key) {
    case KK_ATTR_START:
    case KK_ATTR_TO:
    case KK_ATTR_CALL:
    case KK_ATTR_BASE:
    case KK_ATTR_STATE:
        return kk_name_table_find(map->in[KK_SPACE_STATES], attribute->value);
    case KK_ATTR_GROUP:
        return kk_name_table_find(map->in[KK_SPACE_GROUPS], attribute->value);
    default:
        return NULL;
    }
}

/* NULL unless the part is code that may use a name in @map. */
static const char *
get_code(const KkElement *element, int part, const KkNameMap *map, gboolean native)
{
    return !native && g_hash_table_size(map->in[KK_SPACE_DECLARATIONS]) > 0 &&
                   kk_part_is_code(element, part)
               ? kk_part_get(element, part)
               : NULL;
}

/* Moves @token on to the next name in @map, and returns its value; NULL at the end of @code. */
static gpointer
find_next_mention(const KkNameMap *map, const char *code, KkToken *token)
{
    while (code && (*token = kk_lex(code, token->end)).kind != KK_TOKEN_END) {
        g_autofree char *name = token->kind == KK_TOKEN_NAME
                                    ? g_strndup(code + token->start, token->end - token->start)
                                    : NULL;
        gpointer value = kk_name_table_find(map->in[KK_SPACE_DECLARATIONS], name);
        if (value)
            return value;
    }
    return NULL;
}

static const int CODE_PARTS[] = {KK_PART_TEXT, KK_ATTR_DO};

void
kk_foreach_use(const KkElement *element, const KkNameMap *map, gboolean native, KkUseVisitor visit,
               gpointer data)
{
    for (const KkAttribute *link = element->attributes; link; link = link->next) {
        gpointer value = find_link(map, link);
        if (value)
            visit(value, element, (int)link->key, data);
    }
    for (gsize i = 0; i < G_N_ELEMENTS(CODE_PARTS); i++) {
        const char *code = get_code(element, CODE_PARTS[i], map, native);
        KkToken token = {0};
        for (gpointer value; (value = find_next_mention(map, code, &token));)
            visit(value, element, CODE_PARTS[i], data);
    }
    KK_FOR_CHILDREN (child, element)
        kk_foreach_use(child, map, native, visit, data);
}

/* NULL if nothing in @code changes. */
static char *
rename_in_code(const KkNameMap *map, const char *code)
{
    GString *renamed = NULL;
    KkToken token = {0};
    guint copied = 0;
    for (const char *name; (name = find_next_mention(map, code, &token)); copied = token.end) {
        renamed = renamed ? renamed : g_string_new(NULL);
        g_string_append(g_string_append_len(renamed, code + copied, token.start - copied), name);
    }
    return renamed ? g_string_free(g_string_append(renamed, code + copied), FALSE) : NULL;
}

static KkNameSpace
find_space_of_name(const KkElement *element)
{
    if (element->tag != KK_TAG_CLASH)
        return kk_tag_get_name_space(element->tag);
    if (kk_clash_is_named_after(element, KK_TAG_STATE))
        return KK_SPACE_STATES;
    return kk_clash_is_named_after(element, KK_TAG_VAR) ? KK_SPACE_DECLARATIONS : KK_N_SPACES;
}

void
kk_apply_names(KkMachine *machine, KkElement *element, const KkNameMap *map, gboolean native)
{
    KkNameSpace space = find_space_of_name(element);
    for (const KkAttribute *link = element->attributes; link; link = link->next) {
        const char *name = link->key == KK_ATTR_NAME && space < KK_N_SPACES
                               ? kk_name_table_find(map->in[space], link->value)
                               : find_link(map, link);
        if (name)
            kk_element_set(machine, element, link->key, name);
    }
    g_autofree char *text = rename_in_code(map, get_code(element, KK_PART_TEXT, map, native));
    g_autofree char *action = rename_in_code(map, get_code(element, KK_ATTR_DO, map, native));
    if (text)
        kk_element_set_text(machine, element, text);
    if (action)
        kk_element_set(machine, element, KK_ATTR_DO, action);
    KK_FOR_CHILDREN (child, element)
        kk_apply_names(machine, child, map, native);
}
