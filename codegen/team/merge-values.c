/* Merges the attributes and the text of one element. */
#include "base/hash.h"
#include "base/text.h"
#include "team/merger.h"

/* The part that makes one value with @part, or else @part itself. */
static int
find_partner(const KkElement *element, int part)
{
    static const int PAIRS[][2] = {
        {KK_ATTR_X, KK_ATTR_Y}, {KK_ATTR_WIDTH, KK_ATTR_HEIGHT}, {KK_ATTR_TO, KK_ATTR_CALL}};
    for (gsize i = 0; i < G_N_ELEMENTS(PAIRS) && element->tag != KK_TAG_STATE; i++) {
        if (PAIRS[i][0] == part || PAIRS[i][1] == part)
            return PAIRS[i][PAIRS[i][0] == part];
    }
    return part;
}

typedef struct {
    const KkTrio *trio;
    int parts[2];
    gboolean native;
    gboolean by_meaning;
} Question;

static gboolean
sides_agree(const Question *question, KkSide first, KkSide second)
{
    const KkElement *a = question->trio->in[first];
    const KkElement *b = question->trio->in[second];
    for (gsize i = 0; i < G_N_ELEMENTS(question->parts); i++) {
        int part = question->parts[i];
        if (question->by_meaning ? !kk_parts_agree(a, b, part, question->native)
                                 : g_strcmp0(kk_part_get(a, part), kk_part_get(b, part)) != 0)
            return FALSE;
    }
    return TRUE;
}

/* Where both sides added a thing, leaving a value out is a choice too, unless it only explains. */
static gboolean
can_be_unchanged(const KkTrio *trio, int part)
{
    const KkElement *element = kk_trio_get_any(trio);
    return trio->in[KK_BASE] || kk_tag_is_optional(element->tag) ||
           element->parent->tag == KK_TAG_LAYOUT || part == KK_ATTR_LABEL || part == KK_ATTR_WAS ||
           (part == KK_PART_TEXT && kk_tag_is_declaration(element->tag));
}

/* The side whose value wins, or KK_BASE for a clash. Respacing counts as an edit, until it stands
 * against a real one. */
static KkSide
choose_side(const KkMerger *merger, const KkTrio *trio, int part)
{
    Question question = {
        trio, {part, find_partner(kk_trio_get_any(trio), part)}, merger->native, 0};
    for (; question.by_meaning <= TRUE; question.by_meaning++) {
        if (sides_agree(&question, KK_OURS, KK_THEIRS))
            return KK_OURS;
        if (!can_be_unchanged(trio, part))
            continue;
        if (sides_agree(&question, KK_BASE, KK_THEIRS))
            return KK_OURS;
        if (sides_agree(&question, KK_BASE, KK_OURS))
            return KK_THEIRS;
    }
    return KK_BASE;
}

static char *
unite_words(const char *ours, const char *theirs)
{
    g_autofree char *all = g_strjoin(" ", ours ? ours : "", theirs, NULL);
    g_auto(GStrv) words = g_strsplit_set(all, " \t\n", -1);
    g_autoptr(GHashTable) seen = g_hash_table_new(kk_text_hash, g_str_equal);
    GString *united = g_string_new(NULL);
    for (char **word = words; *word; word++) {
        if (**word && g_hash_table_add(seen, *word))
            g_string_append_printf(united, "%s%s", united->len > 0 ? " " : "", *word);
    }
    return g_string_free(united, FALSE);
}

/* Both sides' values in one, or NULL for a part that cannot hold both. */
static char *
unite(const KkTrio *trio, int part)
{
    KkTag tag = kk_trio_get_any(trio)->tag;
    const char *ours = kk_part_get(trio->in[KK_OURS], part);
    const char *theirs = kk_part_get(trio->in[KK_THEIRS], part);
    if (part == KK_ATTR_WAS)
        return unite_words(ours, theirs);
    if (part != KK_PART_TEXT || (tag != KK_TAG_STICKY && tag != KK_TAG_GROUP))
        return NULL;
    return ours && theirs ? g_strconcat(ours, "\n\n", theirs, NULL)
                          : g_strdup(ours ? ours : theirs);
}

/* Returns whether the sides clash. */
static gboolean
merge_part(const KkMerger *merger, const KkTrio *trio, int part, KkSide favoured, KkElement *merged)
{
    KkSide side = choose_side(merger, trio, part);
    g_autofree char *united = side == KK_BASE ? unite(trio, part) : NULL;
    const char *value =
        united ? united : kk_part_get(trio->in[side == KK_BASE ? favoured : side], part);
    if (part == KK_PART_TEXT)
        kk_element_set_text(merger->result, merged, value);
    else
        kk_element_set(merger->result, merged, (KkAttr)part, value);
    return side == KK_BASE && !united;
}

static void
add_unknown(KkMachine *machine, KkElement *element, const char *name, const char *value)
{
    if (!value || kk_element_get_unknown(element, name))
        return;
    KkAttribute **link = &element->attributes;
    while (*link)
        link = &(*link)->next;
    *link = kk_arena_new0(machine->arena, KkAttribute, 1);
    (*link)->unknown_name = kk_arena_strdup(machine->arena, name);
    (*link)->value = kk_arena_strdup(machine->arena, value);
}

/* The editor cannot set one, so it could not resolve a clash. Both stay, for the checker to report.
 */
static void
merge_unknown(KkMachine *result, const KkTrio *trio, const char *name, KkElement *merged)
{
    const char *base = kk_element_get_unknown(trio->in[KK_BASE], name);
    const char *ours = kk_element_get_unknown(trio->in[KK_OURS], name);
    const char *theirs = kk_element_get_unknown(trio->in[KK_THEIRS], name);
    gboolean take_theirs = g_strcmp0(base, ours) == 0;
    add_unknown(result, merged, name, take_theirs ? theirs : ours);
    if (take_theirs || g_strcmp0(base, theirs) == 0 || g_strcmp0(ours, theirs) == 0)
        return;
    g_autofree char *other_name = g_strdelimit(g_strconcat(name, "-theirs", NULL), ":", '-');
    add_unknown(result, merged, other_name, theirs);
}

KkElement *
kk_merge_values(const KkMerger *merger, const KkTrio *trio, KkSide favoured, guint64 *clashes)
{
    G_STATIC_ASSERT(KK_PART_TEXT < 64);
    KkElement *merged = kk_element_new(merger->result, kk_trio_get_any(trio)->tag);
    for (const KkAttr *key = kk_tag_schema(merged->tag)->attributes; *key; key++)
        *clashes |= (guint64)merge_part(merger, trio, (int)*key, favoured, merged) << *key;
    *clashes |= (guint64)merge_part(merger, trio, KK_PART_TEXT, favoured, merged) << KK_PART_TEXT;

    for (KkSide side = KK_OURS; side <= KK_THEIRS; side++) {
        for (const KkAttribute *other = trio->in[side] ? trio->in[side]->attributes : NULL; other;
             other = other->next) {
            if (other->key == KK_ATTR_UNKNOWN)
                merge_unknown(merger->result, trio, other->unknown_name, merged);
        }
    }
    return merged;
}
