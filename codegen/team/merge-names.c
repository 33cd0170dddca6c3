/* Carries each side's renames into the other two machines, so that the rest of the merge can go by
 * names, and a new use of an old name follows it. */
#include "base/hash.h"
#include "team/merger.h"
#include "team/renames.h"

static void
collect_renames(const KkMerger *merger, KkMachine *const machines[KK_N_SIDES], KkSide side,
                KkNameMap *by_old_name, GPtrArray *namings)
{
    g_autoptr(GArray) found = kk_find_renamings(machines[KK_BASE], machines[side], merger->native);
    for (guint i = 0; i < found->len; i++) {
        const KkRenaming *renaming = &g_array_index(found, KkRenaming, i);
        const char *old = renaming->old_name;
        GHashTable *table = by_old_name->in[kk_tag_get_name_space(renaming->tag)];
        KkNaming *naming = kk_name_table_find(table, old);
        if (!naming) {
            naming = kk_arena_new0(merger->result->arena, KkNaming, 1);
            *naming = (KkNaming){{old, old, old}, renaming->new_name, renaming->tag};
            kk_name_table_insert(table, old, naming);
            g_ptr_array_add(namings, naming);
        }
        naming->name[side] = renaming->new_name;
    }
}

static void
list_definitions(const KkElement *parent, KkNameMap *names)
{
    KK_FOR_CHILDREN (child, parent) {
        KkNameSpace space = kk_tag_get_name_space(child->tag);
        if (space < KK_N_SPACES)
            kk_name_table_insert(names->in[space], kk_element_get(child, KK_ATTR_NAME), child);
        else if (child->tag == KK_TAG_LAYOUT)
            list_definitions(child, names);
    }
}

/* A thing keeps its old name if @side has given the new one to something else. */
static void
give_up_taken_names(const GPtrArray *namings, const KkMachine *machine, KkSide side)
{
    g_auto(KkNameMap) defined = kk_name_map_new();
    list_definitions(machine->root, &defined);
    for (guint i = 0; i < namings->len; i++) {
        KkNaming *naming = namings->pdata[i];
        GHashTable *table = defined.in[kk_tag_get_name_space(naming->tag)];
        const KkElement *bearer = kk_name_table_find(table, naming->chosen);
        if (bearer && bearer != kk_name_table_find(table, naming->name[side]))
            naming->chosen = naming->name[KK_BASE];
    }
}

static void
apply_chosen_names(const GPtrArray *namings, KkMachine *machine, KkSide side, gboolean native)
{
    g_auto(KkNameMap) names = kk_name_map_new();
    for (guint i = 0; i < namings->len; i++) {
        const KkNaming *naming = namings->pdata[i];
        if (!g_str_equal(naming->name[side], naming->chosen))
            kk_name_table_insert(names.in[kk_tag_get_name_space(naming->tag)], naming->name[side],
                                 naming->chosen);
    }
    if (!kk_name_map_is_empty(&names))
        kk_apply_names(machine, machine->root, &names, native);
}

void
kk_merge_names(KkMerger *merger, KkMachine *const machines[KK_N_SIDES])
{
    g_auto(KkNameMap) by_old_name = kk_name_map_new();
    g_autoptr(GPtrArray) namings = g_ptr_array_new();
    for (KkSide side = KK_OURS; side <= KK_THEIRS; side++)
        collect_renames(merger, machines, side, &by_old_name, namings);
    if (namings->len == 0)
        return;
    for (KkSide side = KK_OURS; side <= KK_THEIRS; side++)
        give_up_taken_names(namings, machines[side], side);
    for (KkSide side = 0; side < KK_N_SIDES; side++)
        apply_chosen_names(namings, machines[side], side, merger->native);
    for (guint i = 0; i < namings->len; i++) {
        const KkNaming *naming = namings->pdata[i];
        kk_name_table_insert(merger->namings.in[kk_tag_get_name_space(naming->tag)], naming->chosen,
                             naming);
    }
}

static gboolean
was_overruled(const KkNaming *naming, KkSide side)
{
    return !g_str_equal(naming->name[side], naming->name[KK_BASE]) &&
           !g_str_equal(naming->name[side], naming->chosen);
}

void
kk_merge_note_naming(const KkMerger *merger, KkElement *element)
{
    const KkNaming *naming =
        kk_name_table_find(merger->namings.in[kk_tag_get_name_space(element->tag)],
                           kk_element_get(element, KK_ATTR_NAME));
    if (!naming || !(was_overruled(naming, KK_OURS) || was_overruled(naming, KK_THEIRS)))
        return;
    gboolean is_state = element->tag == KK_TAG_STATE;
    KkElement *clash = kk_clash_add(merger->result, is_state ? element : element->parent,
                                    KK_CLASH_RENAMED, is_state ? NULL : naming->chosen);
    kk_element_set(merger->result, clash->first_child, KK_ATTR_NAME, naming->name[KK_OURS]);
    kk_element_set(merger->result, clash->last_child, KK_ATTR_NAME, naming->name[KK_THEIRS]);
}

typedef struct {
    KkElement *clash;
    GHashTable *seen; /* names of states that lead to it */
    GString *theirs;  /* those of them that are only theirs */
} Sources;

static void
note_source(gpointer value, const KkElement *user, int part G_GNUC_UNUSED, gpointer is_theirs)
{
    Sources *sources = value;
    const char *name = kk_part_get(kk_element_find_enclosing(user, KK_TAG_STATE), KK_ATTR_NAME);
    if (!name || !g_hash_table_add(sources->seen, (gpointer)name))
        return;
    if (*(gboolean *)is_theirs)
        g_string_append_printf(sources->theirs, "%s%s", sources->theirs->len > 0 ? " " : "", name);
}

static void
free_sources(gpointer data)
{
    Sources *sources = data;
    g_hash_table_unref(sources->seen);
    g_string_free(sources->theirs, TRUE);
    g_free(sources);
}

void
kk_merge_note_sources(const KkMerger *merger, const KkTrio *machines, KkElement *merged)
{
    g_auto(KkNameMap) disputed = kk_name_map_new();
    g_autoptr(GPtrArray) all = g_ptr_array_new_with_free_func(free_sources);
    KK_FOR_TAGGED (clash, merged, KK_TAG_CLASH) {
        const char *name = kk_element_get(clash, KK_ATTR_NAME);
        if (kk_clash_get_kind(clash) != KK_CLASH_ADDED ||
            !kk_clash_is_named_after(clash, KK_TAG_STATE))
            continue;
        Sources *sources = g_new(Sources, 1);
        *sources =
            (Sources){clash, g_hash_table_new(kk_text_hash, g_str_equal), g_string_new(NULL)};
        g_hash_table_add(sources->seen, (gpointer)name);
        g_ptr_array_add(all, sources);
        kk_name_table_insert(disputed.in[KK_SPACE_STATES], name, sources);
    }
    for (KkSide side = KK_OURS; side <= KK_THEIRS && all->len > 0; side++)
        kk_foreach_use(machines->in[side], &disputed, merger->native, note_source,
                       &(gboolean){side == KK_THEIRS});
    for (guint i = 0; i < all->len; i++) {
        const Sources *sources = all->pdata[i];
        if (sources->theirs->len > 0)
            kk_element_set(merger->result, sources->clash, KK_ATTR_FROM, sources->theirs->str);
    }
}
