#include "team/merge.h"

#include "team/merger.h"

/* What became of one trio. Unless they clash, the two versions are one element. */
typedef struct {
    KkElement *ours;
    KkElement *theirs;
    KkClashKind kind;
} Verdict;

/* The lists of one parent's children, by their tag. */
typedef struct {
    KkTrios of[KK_N_TAGS];
} Lists;

static void
clear_lists(Lists *lists)
{
    for (KkTag tag = 0; tag < KK_N_TAGS; tag++)
        kk_trios_clear(&lists->of[tag]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Lists, clear_lists)

static void merge_children(KkMerger *merger, const KkTrio *parent, KkElement *merged);

static KkElement *
copy(const KkMerger *merger, const KkElement *element)
{
    return element ? kk_element_copy(merger->result, element) : NULL;
}

static Verdict
agree_on(KkElement *element)
{
    return (Verdict){element, element, KK_CLASH_CHANGED};
}

static Verdict
clash_as_a_whole(const KkMerger *merger, const KkTrio *trio, KkClashKind kind)
{
    return (Verdict){copy(merger, trio->in[KK_OURS]), copy(merger, trio->in[KK_THEIRS]), kind};
}

/* A machine or a state, in which each attribute and each child has its own clash. */
static KkElement *
merge_container(KkMerger *merger, const KkTrio *trio)
{
    guint64 clashes = 0;
    KkElement *merged = kk_merge_values(merger, trio, KK_OURS, &clashes);
    for (const KkAttr *key = kk_tag_schema(merged->tag)->attributes; *key; key++) {
        if (!(clashes >> *key & 1))
            continue;
        KkElement *clash = kk_clash_add(merger->result, merged, KK_CLASH_CHANGED, NULL);
        kk_element_set(merger->result, clash->first_child, *key,
                       kk_element_get(trio->in[KK_OURS], *key));
        kk_element_set(merger->result, clash->last_child, *key,
                       kk_element_get(trio->in[KK_THEIRS], *key));
    }
    merge_children(merger, trio, merged);
    return merged;
}

static KkElement *
merge_leaf(KkMerger *merger, const KkTrio *trio, KkSide favoured, guint64 *clashes)
{
    KkElement *merged = kk_merge_values(merger, trio, favoured, clashes);
    merge_children(merger, trio, merged);
    gboolean is_bare = !merged->attributes && !merged->text && !merged->first_child;
    return is_bare && kk_trio_was_deleted(trio) ? NULL : merged;
}

static Verdict
judge_parts(KkMerger *merger, const KkTrio *trio)
{
    const KkElement *any = kk_trio_get_any(trio);
    if (any->tag == KK_TAG_MACHINE || any->tag == KK_TAG_STATE)
        return agree_on(merge_container(merger, trio));
    guint64 clashes = 0;
    KkElement *ours = merge_leaf(merger, trio, KK_OURS, &clashes);
    if (clashes == 0 || any->parent->tag == KK_TAG_LAYOUT)
        return agree_on(ours);
    KkClashKind kind =
        trio->in[KK_BASE] || kk_tag_is_optional(any->tag) ? KK_CLASH_CHANGED : KK_CLASH_ADDED;
    return (Verdict){ours, merge_leaf(merger, trio, KK_THEIRS, &clashes), kind};
}

static gboolean
was_renamed(const KkMerger *merger, const KkElement *element)
{
    KkNameSpace space = kk_tag_get_name_space(element->tag);
    return space < KK_N_SPACES &&
           kk_name_table_find(merger->namings.in[space], kk_element_get(element, KK_ATTR_NAME));
}

/* One side has deleted it, and the other has not. */
static Verdict
judge_deletion(const KkMerger *merger, const KkTrio *trio)
{
    const KkElement *kept = kk_trio_get_any(trio);
    if (kept->parent->tag == KK_TAG_LAYOUT && !kk_tag_is_raw(kept->tag))
        return agree_on(kk_layout_item_survives(merger, trio) ? copy(merger, kept) : NULL);
    if (kk_elements_agree(trio->in[KK_BASE], kept, merger->native) && !was_renamed(merger, kept))
        return agree_on(NULL);
    return clash_as_a_whole(merger, trio, KK_CLASH_DELETED);
}

/* Two states that only share a name have no parts in common, nor have a param and a var. */
static gboolean
is_indivisible(const KkTrio *trio)
{
    KkTag tag = trio->in[KK_OURS]->tag;
    if (tag == KK_TAG_CLASH || kk_tag_is_raw(tag) || tag != trio->in[KK_THEIRS]->tag)
        return TRUE;
    return tag == KK_TAG_STATE && !trio->in[KK_BASE];
}

static Verdict
judge_whole(const KkMerger *merger, const KkTrio *trio)
{
    const KkElement *base = trio->in[KK_BASE];
    const KkElement *ours = trio->in[KK_OURS];
    const KkElement *theirs = trio->in[KK_THEIRS];
    if (kk_elements_agree(ours, theirs, merger->native) ||
        (base && kk_elements_agree(base, theirs, merger->native)))
        return agree_on(copy(merger, ours));
    if (base && kk_elements_agree(base, ours, merger->native))
        return agree_on(copy(merger, theirs));
    return clash_as_a_whole(merger, trio, base ? KK_CLASH_CHANGED : KK_CLASH_ADDED);
}

static Verdict
judge(KkMerger *merger, const KkTrio *trio)
{
    const KkElement *base = trio->in[KK_BASE];
    const KkElement *ours = trio->in[KK_OURS];
    const KkElement *theirs = trio->in[KK_THEIRS];
    const KkElement *any = kk_trio_get_any(trio);
    if ((!ours && !theirs) || kk_layout_item_is_stale(merger, any))
        return agree_on(NULL);
    /* What these two hold depends on the rest, even if only one side has touched them. */
    if (any->tag == KK_TAG_MACHINE || any->tag == KK_TAG_LAYOUT)
        return judge_parts(merger, trio);
    if (kk_elements_are_identical(base, theirs) && ours)
        return agree_on(copy(merger, ours));
    if (kk_elements_are_identical(base, ours) && theirs)
        return agree_on(copy(merger, theirs));
    if (!base && !(ours && theirs))
        return agree_on(copy(merger, any));
    if (kk_tag_is_optional(any->tag))
        return judge_parts(merger, trio);
    if (!ours || !theirs)
        return judge_deletion(merger, trio);
    return is_indivisible(trio) ? judge_whole(merger, trio) : judge_parts(merger, trio);
}

static void
add_version(const KkMerger *merger, KkElement *version, const KkElement *element)
{
    if (element)
        kk_element_insert(merger->result, version, copy(merger, element), NULL);
}

/* The machine keeps ours, unless we have deleted it: what can be seen is easier to judge. */
static void
settle(const KkMerger *merger, KkTrio *trio, Verdict verdict, KkElement *parent)
{
    trio->merged = verdict.ours ? verdict.ours : verdict.theirs;
    if (verdict.ours == verdict.theirs)
        return;
    KkElement *clash = kk_clash_add(merger->result, parent, verdict.kind,
                                    kk_element_get(trio->merged, KK_ATTR_NAME));
    add_version(merger, clash->first_child, verdict.ours);
    add_version(merger, clash->last_child, verdict.theirs);
}

static void
link_all(const KkMerger *merger, const GPtrArray *arranged, KkElement *parent)
{
    for (guint i = 0; i < arranged->len; i++)
        kk_element_insert(merger->result, parent, ((KkTrio *)arranged->pdata[i])->merged, NULL);
}

/* Makes each trio's `merged` the version of @side, and returns them in order. */
static GPtrArray *
arrange_version(const KkTrios *trios, const Verdict *verdicts, KkSide side, gboolean *clashed)
{
    for (guint i = 0; i < trios->trios->len; i++)
        kk_trios_get(trios, i)->merged = side == KK_OURS ? verdicts[i].ours : verdicts[i].theirs;
    return kk_trios_arrange(trios, side, clashed);
}

/* Arrows have no names by which a clash could point at one, so it holds the whole list, twice. The
 * two differ only where the sides disagree. */
static void
merge_ordered_list(KkMerger *merger, const KkTrios *trios, KkElement *parent)
{
    g_autofree Verdict *verdicts = g_new(Verdict, trios->trios->len);
    gboolean changed = FALSE;
    gboolean misordered = FALSE;
    for (guint i = 0; i < trios->trios->len; i++) {
        verdicts[i] = judge(merger, kk_trios_get(trios, i));
        changed = changed || verdicts[i].ours != verdicts[i].theirs;
    }
    g_autoptr(GPtrArray) ours = arrange_version(trios, verdicts, KK_OURS, &misordered);
    link_all(merger, ours, parent);
    if (!changed && !misordered)
        return;

    KkElement *clash =
        kk_clash_add(merger->result, parent, changed ? KK_CLASH_CHANGED : KK_CLASH_ORDER, NULL);
    for (KkSide side = KK_THEIRS; side >= KK_OURS; side--) {
        g_autoptr(GPtrArray) version = arrange_version(trios, verdicts, side, &misordered);
        for (guint i = 0; i < version->len; i++)
            add_version(merger, side == KK_OURS ? clash->first_child : clash->last_child,
                        ((KkTrio *)version->pdata[i])->merged);
    }
}

typedef struct {
    const KkMerger *merger;
    KkElement *machine;
    GPtrArray *unread; /* elements of the result */
} Revival;

static void
revive(gpointer value, const KkElement *user G_GNUC_UNUSED, int part G_GNUC_UNUSED, gpointer data)
{
    KkTrio *trio = value;
    const Revival *revival = data;
    if (trio->merged || !(trio->in[KK_OURS] || trio->in[KK_THEIRS]))
        return;
    settle(revival->merger, trio, clash_as_a_whole(revival->merger, trio, KK_CLASH_USED),
           revival->machine);
    g_ptr_array_add(revival->unread, trio->merged);
}

static void
survey_list(KkMerger *merger, const KkTrios *trios, GPtrArray *kept)
{
    for (guint i = 0; i < trios->trios->len; i++) {
        const KkTrio *trio = kk_trios_get(trios, i);
        const KkElement *any = kk_trio_get_any(trio);
        if (kk_trio_was_deleted(trio))
            kk_name_table_insert(merger->deleted.in[kk_tag_get_name_space(any->tag)],
                                 kk_element_get(any, KK_ATTR_NAME), trio);
        if (trio->merged)
            g_ptr_array_add(kept, trio->merged);
    }
}

/* Brings back, with a clash, each deleted state and declaration that the result still uses. */
static void
revive_what_is_used(KkMerger *merger, const Lists *lists, KkElement *machine)
{
    g_autoptr(GPtrArray) unread = g_ptr_array_new();
    g_ptr_array_add(unread, machine);
    survey_list(merger, &lists->of[KK_TAG_PARAM], unread);
    survey_list(merger, &lists->of[KK_TAG_STATE], unread);
    Revival revival = {merger, machine, unread};
    for (guint i = 0; i < unread->len && !kk_name_map_is_empty(&merger->deleted); i++)
        kk_foreach_use(unread->pdata[i], &merger->deleted, merger->native, revive, &revival);
}

static void
link_list(const KkMerger *merger, const KkTrios *trios, KkElement *parent)
{
    g_autoptr(GPtrArray) arranged = kk_trios_arrange(trios, KK_OURS, NULL);
    link_all(merger, arranged, parent);
    for (guint i = 0; i < arranged->len && parent->tag == KK_TAG_MACHINE; i++) {
        KkElement *element = ((KkTrio *)arranged->pdata[i])->merged;
        if (kk_tag_get_name_space(element->tag) < KK_N_SPACES)
            kk_merge_note_naming(merger, element);
    }
}

static void
judge_list(KkMerger *merger, const KkTrios *trios, KkElement *parent)
{
    for (guint i = 0; i < trios->trios->len; i++)
        settle(merger, kk_trios_get(trios, i), judge(merger, kk_trios_get(trios, i)), parent);
}

/* Gives each side's child the merged element that it became; and each piece of raw XML, that of the
 * next child that has one. */
static GHashTable *
map_to_result(const Lists *lists, const KkTrio *parent)
{
    GHashTable *places = g_hash_table_new(NULL, NULL);
    for (KkTag tag = 0; !kk_tag_is_raw(tag); tag++) {
        for (guint i = 0; lists->of[tag].trios && i < lists->of[tag].trios->len; i++) {
            const KkTrio *trio = kk_trios_get(&lists->of[tag], i);
            for (KkSide side = 0; side < KK_N_SIDES; side++)
                g_hash_table_insert(places, (gpointer)trio->in[side], trio->merged);
        }
    }
    for (KkSide side = 0; side < KK_N_SIDES; side++) {
        KkElement *next = NULL;
        for (KkElement *child = parent->in[side] ? parent->in[side]->last_child : NULL; child;
             child = child->previous) {
            if (kk_tag_is_raw(child->tag))
                g_hash_table_insert(places, child, next);
            else if (g_hash_table_lookup(places, child))
                next = g_hash_table_lookup(places, child);
        }
    }
    g_hash_table_remove(places, NULL);
    return places;
}

/* Comments and unknown XML are known by their text alone, so an edit of one is a new one, and they
 * never clash. Each stays ahead of the element that followed it. */
static void
merge_raw_xml(KkMerger *merger, const Lists *lists, const KkTrio *parent, KkElement *merged)
{
    g_auto(KkTrios) trios = kk_trios_new(parent, KK_TAG_COMMENT, merger->native);
    if (trios.trios->len == 0)
        return;
    judge_list(merger, &trios, merged);
    g_autoptr(GHashTable) places = map_to_result(lists, parent);
    g_autoptr(GPtrArray) arranged = kk_trios_arrange(&trios, KK_OURS, NULL);
    for (guint i = 0; i < arranged->len; i++) {
        const KkTrio *trio = arranged->pdata[i];
        KkElement *next = g_hash_table_lookup(places, kk_trio_get_any(trio));
        if (trio->in[KK_BASE] && next == g_hash_table_lookup(places, trio->in[KK_BASE]))
            next = g_hash_table_lookup(places, trio->in[KK_THEIRS]);
        kk_element_insert(merger->result, merged, trio->merged, next);
    }
}

static void
merge_list(KkMerger *merger, Lists *lists, KkTag list, KkElement *merged)
{
    const KkTrios *trios = &lists->of[list];
    if (kk_list_is_ordered(list)) {
        merge_ordered_list(merger, trios, merged);
        return;
    }
    judge_list(merger, trios, merged);
    /* Which declarations are needed is known only once the states are. */
    if (list == KK_TAG_STATE) {
        revive_what_is_used(merger, lists, merged);
        link_list(merger, &lists->of[KK_TAG_PARAM], merged);
    }
    if (list != KK_TAG_PARAM)
        link_list(merger, trios, merged);
}

static void
merge_children(KkMerger *merger, const KkTrio *parent, KkElement *merged)
{
    g_auto(Lists) lists = {0};
    for (const KkTag *tag = kk_tag_schema(merged->tag)->children; *tag; tag++) {
        if (kk_tag_get_list(*tag) != *tag)
            continue;
        lists.of[*tag] = kk_trios_new(parent, *tag, merger->native);
        merge_list(merger, &lists, *tag, merged);
    }
    if (merged->tag == KK_TAG_MACHINE)
        kk_merge_note_sources(merger, parent, merged);
    if (merged->tag == KK_TAG_LAYOUT) {
        kk_layout_leave_deleted_groups(merger, merged, &lists.of[KK_TAG_GROUP]);
        kk_layout_part_new_nodes(merger, &lists.of[KK_TAG_NODE]);
    }
    merge_raw_xml(merger, &lists, parent, merged);
}

KkMachine *
kk_merge(KkMachine *base, KkMachine *ours, KkMachine *theirs)
{
    KkMachine *result = kk_machine_new(NULL);
    KkMerger merger = {.result = result,
                       .native = kk_element_get(ours->root, KK_ATTR_LANG) ||
                                 kk_element_get(theirs->root, KK_ATTR_LANG),
                       .namings = kk_name_map_new(),
                       .deleted = kk_name_map_new()};
    if (base)
        kk_merge_names(&merger, (KkMachine *const[]){base, ours, theirs});

    KkTrio documents = {.in = {base ? base->document : NULL, ours->document, theirs->document}};
    kk_element_unlink(result, result->root);
    merge_children(&merger, &documents, result->document);
    result->root = kk_element_find_child(result->document, KK_TAG_MACHINE);
    kk_name_map_clear(&merger.namings);
    kk_name_map_clear(&merger.deleted);
    return result;
}
