#include "team/renames.h"

#include "base/text.h"
#include "team/meaning.h"
#include "team/names.h"
#include "team/pairing.h"

/* Stands for every name that only one version has. */
#define MASK "_"

/* A thing whose name only one version has. */
typedef struct Candidate Candidate;
struct Candidate {
    const KkElement *element;
    const KkElement *masked; /* a copy */
    guint64 content;
    guint64 users; /* 0 for none */
    guint64 spot;  /* where a state is drawn; 0 for nowhere */
    Candidate *partner;
};

typedef struct {
    GArray *candidates;
    KkNameMap by_name;
    KkNameMap masks;
    KkMachine *scratch;
    gboolean native;
    KkPlace last_use; /* a cell with many mentions is digested once */
    guint64 last_digest;
} Version;

typedef enum {
    SAME_IN_ALL,
    SAME_CONTENT,
    /* These two count only between things that resemble each other. */
    SAME_USERS,
    SAME_SPOT,
    N_CLUES,
} Clue;

static Candidate *
get_candidate(const Version *version, guint index)
{
    return &g_array_index(version->candidates, Candidate, index);
}

static const char *
get_name(const Candidate *candidate)
{
    return kk_element_get(candidate->element, KK_ATTR_NAME);
}

static KkNameSpace
get_space(const Candidate *candidate)
{
    return kk_tag_get_name_space(candidate->element->tag);
}

/* FNV-1a */
static guint64
digest(const GString *text)
{
    guint64 hash = 0xCBF29CE484222325;
    for (gsize i = 0; i < text->len; i++)
        hash = (hash ^ (guchar)text->str[i]) * 0x100000001B3;
    return hash;
}

static void
add_unpaired(Version *version, const GPtrArray *elements, const guint *partners)
{
    for (guint i = 0; i < elements->len; i++) {
        if (partners[i] == KK_UNPAIRED && kk_element_get(elements->pdata[i], KK_ATTR_NAME))
            g_array_append_vals(version->candidates, &(Candidate){.element = elements->pdata[i]},
                                1);
    }
}

static void
find_candidates(Version *old, Version *new, const KkElement *before, const KkElement *after,
                KkTag list)
{
    g_autoptr(GPtrArray) old_elements = kk_list_children(before, list);
    g_autoptr(GPtrArray) new_elements = kk_list_children(after, list);
    g_auto(KkPairing) pairing = kk_pair(old_elements, new_elements, KK_PAIR_EDITED, old->native);
    add_unpaired(old, old_elements, pairing.forward);
    add_unpaired(new, new_elements, pairing.backward);
}

static KkElement *
copy_masked(Version *version, const KkElement *element)
{
    KkElement *copy = kk_element_copy(version->scratch, element);
    kk_apply_names(version->scratch, copy, &version->masks, version->native);
    kk_element_set(version->scratch, copy, KK_ATTR_WAS, NULL);
    return copy;
}

/* Who uses a name, and how: with which condition, or in which code. */
static guint64
digest_use(Version *version, const KkElement *user, int part)
{
    const KkElement *state = kk_element_find_enclosing(user, KK_TAG_STATE);
    const char *owner =
        state ? kk_element_get(state, KK_ATTR_NAME) : kk_element_get(user, KK_ATTR_STATE);
    if (!owner || kk_name_table_find(version->masks.in[KK_SPACE_STATES], owner))
        owner = MASK;
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "%s %d %d ", owner, user->tag, part);
    if (kk_part_is_code(user, KK_PART_TEXT))
        kk_part_append_meaning(text, copy_masked(version, user),
                               part == KK_ATTR_DO ? part : KK_PART_TEXT, version->native);
    return digest(text);
}

static guint64
digest_spot(const KkElement *node)
{
    g_autoptr(GString) text = g_string_new(NULL);
    kk_part_append_meaning(text, node, KK_ATTR_X, FALSE);
    kk_part_append_meaning(g_string_append_c(text, ' '), node, KK_ATTR_Y, FALSE);
    return digest(text);
}

static void
note_use(gpointer value, const KkElement *user, int part, gpointer data)
{
    Candidate *candidate = value;
    Version *version = data;
    if (part == KK_ATTR_STATE && kk_element_get(user, KK_ATTR_X))
        candidate->spot = digest_spot(user);
    if (part == KK_ATTR_STATE ||
        kk_element_find_enclosing(user, KK_TAG_STATE) == candidate->element)
        return;
    if (version->last_use.element != user || version->last_use.part != part) {
        version->last_use = kk_place_of(user, part);
        version->last_digest = digest_use(version, user, part);
    }
    candidate->users += version->last_digest;
}

static void
gather_clues(Version *version, const KkMachine *machine)
{
    for (guint i = 0; i < version->candidates->len; i++) {
        Candidate *candidate = get_candidate(version, i);
        kk_name_table_insert(version->by_name.in[get_space(candidate)], get_name(candidate),
                             candidate);
        kk_name_table_insert(version->masks.in[get_space(candidate)], get_name(candidate), MASK);
    }
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < version->candidates->len; i++) {
        Candidate *candidate = get_candidate(version, i);
        candidate->masked = copy_masked(version, candidate->element);
        kk_element_append_meaning(g_string_truncate(text, 0), candidate->masked, version->native);
        candidate->content = digest(text);
    }
    kk_foreach_use(machine->root, &version->by_name, version->native, note_use, version);
}

static void
join(Candidate *old, Candidate *new)
{
    old->partner = new;
    new->partner = old;
}

static void
pair_by_former_names(const Version *old, const Version *new)
{
    for (guint i = 0; i < new->candidates->len; i++) {
        Candidate *heir = get_candidate(new, i);
        const char *was = kk_element_get(heir->element, KK_ATTR_WAS);
        g_auto(GStrv) names = g_strsplit_set(was ? was : "", " \t\n", -1);
        for (char **name = names; *name && !heir->partner; name++) {
            Candidate *former = kk_name_table_find(old->by_name.in[get_space(heir)], *name);
            if (former && !former->partner)
                join(former, heir);
        }
    }
}

static guint
count_children(const KkElement *element)
{
    guint count = 0;
    KK_FOR_CHILDREN (child, element)
        count++;
    return count;
}

/* 0 if the clue says too little of @candidate. */
static guint64
read_clue(const Candidate *candidate, Clue clue)
{
    const KkElement *element = candidate->element;
    gboolean has_text = !kk_is_blank(element->text);
    if (candidate->partner)
        return 0;
    if (clue == SAME_USERS)
        return candidate->users;
    if (clue == SAME_SPOT)
        return candidate->spot;
    if (clue == SAME_CONTENT)
        return has_text || count_children(element) > 1 ? candidate->content : 0;
    return candidate->users || has_text || element->first_child
               ? candidate->content + candidate->users
               : 0;
}

/* Of one kind and type, and with at least half of their parts in common. */
static gboolean
resemble(const KkElement *a, const KkElement *b, gboolean native)
{
    if (a->tag != b->tag || !kk_parts_agree(a, b, KK_ATTR_TYPE, native) ||
        !kk_parts_agree(a, b, KK_ATTR_KIND, native))
        return FALSE;
    guint shared = 0;
    for (const KkTag *tag = kk_tag_schema(a->tag)->children; *tag; tag++) {
        g_autoptr(GPtrArray) first = kk_list_children(a, *tag);
        g_autoptr(GPtrArray) second = kk_list_children(b, *tag);
        g_auto(KkPairing) pairing = kk_pair(first, second, KK_PAIR_EDITED, native);
        for (guint i = 0; i < first->len; i++)
            shared += pairing.forward[i] != KK_UNPAIRED &&
                      kk_elements_agree(first->pdata[i], second->pdata[pairing.forward[i]], native);
    }
    return a->tag != KK_TAG_STATE ||
           (shared > 0 && 2 * shared >= MAX(count_children(a), count_children(b)));
}

/* The candidates by their clue; NULL for a clue that several have. */
static GHashTable *
index_by_clue(const Version *version, Clue clue)
{
    GHashTable *index = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    for (guint i = 0; i < version->candidates->len; i++) {
        Candidate *candidate = get_candidate(version, i);
        guint64 key = read_clue(candidate, clue);
        if (key != 0)
            g_hash_table_insert(index, g_memdup2(&key, sizeof key),
                                g_hash_table_contains(index, &key) ? NULL : candidate);
    }
    return index;
}

static void
pair_by_clue(const Version *old, const Version *new, Clue clue)
{
    g_autoptr(GHashTable) formers = index_by_clue(old, clue);
    g_autoptr(GHashTable) heirs = index_by_clue(new, clue);
    for (guint i = 0; i < new->candidates->len; i++) {
        guint64 key = read_clue(get_candidate(new, i), clue);
        Candidate *former = g_hash_table_lookup(formers, &key);
        Candidate *heir = g_hash_table_lookup(heirs, &key);
        if (former && heir &&
            (clue < SAME_USERS || resemble(former->masked, heir->masked, old->native)))
            join(former, heir);
    }
}

static Version
start_version(gboolean native)
{
    return (Version){.candidates = g_array_new(FALSE, FALSE, sizeof(Candidate)),
                     .by_name = kk_name_map_new(),
                     .masks = kk_name_map_new(),
                     .scratch = kk_machine_new(NULL),
                     .native = native};
}

static void
clear_version(Version *version)
{
    g_array_unref(version->candidates);
    kk_name_map_clear(&version->by_name);
    kk_name_map_clear(&version->masks);
    kk_machine_free(version->scratch);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Version, clear_version)

GArray *
kk_find_renamings(const KkMachine *before, const KkMachine *after, gboolean native)
{
    GArray *renamings = g_array_new(FALSE, FALSE, sizeof(KkRenaming));
    g_auto(Version) old = start_version(native);
    g_auto(Version) new = start_version(native);
    find_candidates(&old, &new, before->root, after->root, KK_TAG_PARAM);
    find_candidates(&old, &new, before->root, after->root, KK_TAG_STATE);
    find_candidates(&old, &new, kk_element_find_child(before->root, KK_TAG_LAYOUT),
                    kk_element_find_child(after->root, KK_TAG_LAYOUT), KK_TAG_GROUP);
    if (old.candidates->len == 0 || new.candidates->len == 0)
        return renamings;

    gather_clues(&old, before);
    gather_clues(&new, after);
    pair_by_former_names(&old, &new);
    for (Clue clue = 0; clue < N_CLUES; clue++)
        pair_by_clue(&old, &new, clue);
    for (guint i = 0; i < new.candidates->len; i++) {
        const Candidate *heir = get_candidate(&new, i);
        if (heir->partner)
            g_array_append_vals(
                renamings,
                &(KkRenaming){heir->element->tag, get_name(heir->partner), get_name(heir)}, 1);
    }
    return renamings;
}
