#include "team/pairing.h"

#include "base/hash.h"
#include "team/meaning.h"

/* Things that must agree for two elements to be paired. */
typedef enum {
    BY_TAG = 1 << 0,
    BY_NAME = 1 << 1,
    BY_ALL = 1 << 2,
    BY_TEXT = 1 << 3,
    BY_TARGET = 1 << 4,
    BY_LABEL = 1 << 5,
    BY_POSITION = 1 << 6,
    UNLESS_BLANK = 1 << 7,
} Likeness;

enum {
    MAX_PASSES = 8
};

/* Each pass pairs what the ones before it left. The lists end with a zero. */
typedef struct {
    Likeness edited[MAX_PASSES];
    Likeness added[MAX_PASSES];
    gboolean by_place; /* what is left is paired if it follows the same thing */
} Passes;

static const Passes SINGLE = {{BY_TAG}, {BY_TAG}, FALSE};
static const Passes NAMED = {{BY_NAME}, {BY_NAME}, FALSE};
static const Passes VERBATIM = {{BY_ALL}, {BY_ALL}, FALSE};
static const Passes EMBEDS = {{BY_ALL}, {BY_ALL}, TRUE};
static const Passes STICKIES = {{BY_ALL, BY_TEXT | UNLESS_BLANK, BY_POSITION}, {BY_ALL}, TRUE};
static const Passes ARROWS = {
    {BY_ALL, BY_TEXT | BY_TARGET, BY_TEXT | UNLESS_BLANK, BY_LABEL | UNLESS_BLANK, BY_TARGET,
     BY_TEXT},
    {BY_ALL, BY_TEXT},
    TRUE,
};

static const Passes *
find_passes(KkTag list)
{
    if (kk_tag_is_arrow(list))
        return &ARROWS;
    if (list == KK_TAG_EMBED || list == KK_TAG_STICKY)
        return list == KK_TAG_EMBED ? &EMBEDS : &STICKIES;
    if (list == KK_TAG_CLASH || kk_tag_is_raw(list))
        return &VERBATIM;
    return kk_tag_schema(list)->single ? &SINGLE : &NAMED;
}

KkTag
kk_tag_get_list(KkTag tag)
{
    if (kk_tag_is_declaration(tag))
        return KK_TAG_PARAM;
    return kk_tag_is_raw(tag) ? KK_TAG_COMMENT : tag;
}

gboolean
kk_list_is_ordered(KkTag list)
{
    return kk_tag_is_arrow(list) || list == KK_TAG_EMBED;
}

GPtrArray *
kk_list_children(const KkElement *parent, KkTag list)
{
    GPtrArray *children = g_ptr_array_new();
    for (KkElement *child = parent ? parent->first_child : NULL; child; child = child->next) {
        if (kk_tag_get_list(child->tag) == list)
            g_ptr_array_add(children, child);
    }
    return children;
}

typedef struct {
    KkPairing *pairing;
    Likeness likeness;
    gboolean native;
    GString *key;
} Pass;

/* NULL for an element that sits this pass out. It lasts until the next call. */
static const char *
make_key(const Pass *pass, const KkElement *element)
{
    static const struct {
        Likeness likeness;
        int part;
    } PARTS[] = {
        {BY_NAME, KK_ATTR_NAME},  {BY_NAME, KK_ATTR_STATE},  {BY_TEXT, KK_PART_TEXT},
        {BY_TARGET, KK_ATTR_TO},  {BY_TARGET, KK_ATTR_CALL}, {BY_LABEL, KK_ATTR_LABEL},
        {BY_POSITION, KK_ATTR_X}, {BY_POSITION, KK_ATTR_Y},
    };
    GString *key = g_string_truncate(pass->key, 0);
    if (pass->likeness & BY_ALL)
        kk_element_append_meaning(key, element, pass->native);
    for (gsize i = 0; i < G_N_ELEMENTS(PARTS); i++) {
        if (pass->likeness & PARTS[i].likeness)
            kk_part_append_meaning(g_string_append_c(key, '\1'), element, PARTS[i].part,
                                   pass->native);
    }
    return (pass->likeness & UNLESS_BLANK) && key->len == 1 ? NULL : key->str;
}

static void
link_pair(KkPairing *pairing, guint before, guint after)
{
    pairing->forward[before] = after;
    pairing->backward[after] = before;
}

/* Elements with one key are paired in their order. */
static void
run_pass(const Pass *pass)
{
    KkPairing *pairing = pass->pairing;
    g_autoptr(KkArena) keys = kk_arena_new();
    /* For each key, one more than the index of its first free element, which links to the next. */
    g_autoptr(GHashTable) first = g_hash_table_new(kk_text_hash, g_str_equal);
    g_autofree guint *next = g_new(guint, pairing->before->len);
    for (guint i = pairing->before->len; i-- > 0;) {
        const char *key =
            pairing->forward[i] == KK_UNPAIRED ? make_key(pass, pairing->before->pdata[i]) : NULL;
        if (!key)
            continue;
        next[i] = GPOINTER_TO_UINT(g_hash_table_lookup(first, key));
        g_hash_table_insert(first, kk_arena_strdup(keys, key), GUINT_TO_POINTER(i + 1));
    }
    for (guint j = 0; j < pairing->after->len && g_hash_table_size(first) > 0; j++) {
        const char *key =
            pairing->backward[j] == KK_UNPAIRED ? make_key(pass, pairing->after->pdata[j]) : NULL;
        guint found = key ? GPOINTER_TO_UINT(g_hash_table_lookup(first, key)) : 0;
        if (found == 0)
            continue;
        link_pair(pairing, found - 1, j);
        g_hash_table_insert(first, (gpointer)key, GUINT_TO_POINTER(next[found - 1]));
    }
}

static const char *
get_name(const KkElement *element)
{
    const char *name = kk_element_get(element, KK_ATTR_NAME);
    return name ? name : kk_element_get(element, KK_ATTR_STATE);
}

static gboolean
are_plainly_paired(const KkPairing *pairing, guint i, guint j, const Passes *passes)
{
    if (i >= pairing->before->len || j >= pairing->after->len)
        return FALSE;
    const KkElement *before = pairing->before->pdata[i];
    const KkElement *after = pairing->after->pdata[j];
    return passes == &NAMED ? g_strcmp0(get_name(before), get_name(after)) == 0
                            : passes == &SINGLE || kk_elements_are_identical(before, after);
}

/* Most of two versions runs in step, and needs no table. Returns how many pairs it found. */
static guint
pair_in_step(KkPairing *pairing, const Passes *passes)
{
    guint count = 0;
    for (guint i = 0, j = 0; i < pairing->before->len && j < pairing->after->len;) {
        if (are_plainly_paired(pairing, i, j, passes)) {
            link_pair(pairing, i++, j++);
            count++;
            continue;
        }
        gboolean removed = are_plainly_paired(pairing, i + 1, j, passes);
        gboolean added = !removed && are_plainly_paired(pairing, i, j + 1, passes);
        i += !added;
        j += !removed;
    }
    return count;
}

static void
pair_by_place(KkPairing *pairing)
{
    for (guint j = 0; j < pairing->after->len; j++) {
        guint previous = j > 0 ? pairing->backward[j - 1] : 0;
        guint i = j > 0 ? previous + 1 : 0;
        if (pairing->backward[j] == KK_UNPAIRED && previous != KK_UNPAIRED &&
            i < pairing->before->len && pairing->forward[i] == KK_UNPAIRED)
            link_pair(pairing, i, j);
    }
}

static guint *
new_unpaired(guint count)
{
    guint *indexes = g_new(guint, count);
    for (guint i = 0; i < count; i++)
        indexes[i] = KK_UNPAIRED;
    return indexes;
}

KkPairing
kk_pair(const GPtrArray *before, const GPtrArray *after, KkPairMode mode, gboolean native)
{
    KkPairing pairing = {before, after, new_unpaired(before->len), new_unpaired(after->len)};
    guint most = MIN(before->len, after->len);
    if (most == 0)
        return pairing;
    const Passes *passes = find_passes(((const KkElement *)before->pdata[0])->tag);
    if (pair_in_step(&pairing, passes) == most)
        return pairing;

    g_autoptr(GString) key = g_string_new(NULL);
    for (const Likeness *next = mode == KK_PAIR_EDITED ? passes->edited : passes->added; *next;
         next++)
        run_pass(&(Pass){&pairing, *next, native, key});
    if (mode == KK_PAIR_EDITED && passes->by_place)
        pair_by_place(&pairing);
    return pairing;
}

void
kk_pairing_clear(KkPairing *pairing)
{
    g_clear_pointer(&pairing->forward, g_free);
    g_clear_pointer(&pairing->backward, g_free);
}
