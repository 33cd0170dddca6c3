/* Merges of random edits never drop one in silence.
 *
 * A machine is read as a set of facts, such as "branch 1007 leads to B". A fact that a side made
 * true must hold after the merge, and one that it made false must not, unless a clash about that
 * very state or var says otherwise. */
#include "edits.h"

#include "model/load.h"
#include "model/save.h"
#include "random/properties/seeds.h"
#include "random/sample.h"
#include "support/harness.h"
#include "team/diff.h"
#include "team/merge.h"

#include <string.h>

enum {
    MAX_EDITS = 4,
    OUR_MARKS = 2000,
    THEIR_MARKS = 3000,
};

static char *
dup_xml(const KkMachine *machine)
{
    return g_string_free(kk_machine_to_xml(machine), FALSE);
}

static KkMachine *
load(const char *xml)
{
    g_autoptr(KkDiagnostics) diagnostics = kk_diagnostics_new();
    KkMachine *machine = kk_machine_load_bytes("m.ksm", xml, strlen(xml), diagnostics);
    REQUIRE(machine);
    return machine;
}

static char *
merge(const char *base_xml, const char *our_xml, const char *their_xml)
{
    g_autoptr(KkMachine) base = load(base_xml);
    g_autoptr(KkMachine) ours = load(our_xml);
    g_autoptr(KkMachine) theirs = load(their_xml);
    g_autoptr(KkMachine) merged = kk_merge(base, ours, theirs);
    return dup_xml(merged);
}

typedef struct {
    GHashTable
        *first_names;  /* of states and branches, by each later name; a branch's is its condition */
    GHashTable *facts; /* each starts with the first name of what it is about */
    GHashTable *disputed; /* first names */
} Reading;

static const char *
first_name(const Reading *reading, const char *name)
{
    const char *first = g_hash_table_lookup(reading->first_names, name);
    return first ? first : name;
}

G_GNUC_PRINTF(2, 3)
static void
add_fact(const Reading *reading, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_hash_table_add(reading->facts, g_strdup_vprintf(format, args));
    va_end(args);
}

static void
read_part(const Reading *reading, const char *owner, const KkElement *part)
{
    if (part->tag == KK_TAG_CLASH) {
        g_hash_table_add(reading->disputed, (gpointer)owner);
        return;
    }
    add_fact(reading, "%s has %s %s", owner, kk_tag_name(part->tag), part->text);
    if (part->tag != KK_TAG_BRANCH)
        return;
    const char *branch = first_name(reading, part->text);
    add_fact(reading, "%s keeps %s", owner, branch);
    add_fact(reading, "%s aims [%s] at %s", owner, branch,
             first_name(reading, kk_element_get(part, KK_ATTR_TO)));
    for (const KkElement *later = part; (later = kk_element_find_next(later, KK_TAG_BRANCH));)
        add_fact(reading, "%s tries [%s] before [%s]", owner, branch,
                 first_name(reading, later->text));
}

static Reading
read_facts(const KkMachine *machine, GHashTable *first_names)
{
    Reading reading = {first_names, g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                       g_hash_table_new(g_str_hash, g_str_equal)};
    KK_FOR_CHILDREN (element, machine->root) {
        const char *name = kk_element_get(element, KK_ATTR_NAME);
        if (!name)
            continue;
        const char *owner = first_name(&reading, name);
        if (element->tag == KK_TAG_CLASH) {
            g_hash_table_add(reading.disputed, (gpointer)owner);
            continue;
        }
        add_fact(&reading, "%s exists", owner);
        for (const KkAttribute *value = element->attributes; value; value = value->next)
            add_fact(&reading, "%s has %s=%s", owner, kk_attr_name(value->key), value->value);
        KK_FOR_CHILDREN (part, element)
            read_part(&reading, owner, part);
    }
    return reading;
}

static void
clear_reading(Reading *reading)
{
    g_hash_table_unref(reading->facts);
    g_hash_table_unref(reading->disputed);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Reading, clear_reading)

/* A fact about a branch lapses with the branch. Whether that may go is a fact of its own. */
static gboolean
has_lapsed(const char *fact, const Reading *merged)
{
    for (const char *open = strchr(fact, '['); open; open = strchr(open + 1, '[')) {
        g_autofree char *existence =
            g_strdup_printf("%c keeps %.*s", fact[0], (int)strcspn(open + 1, "]"), open + 1);
        if (!g_hash_table_contains(merged->facts, existence))
            return TRUE;
    }
    return FALSE;
}

/* The first fact of @these and not of @those whose truth in @merged is not @wanted, or NULL. */
static const char *
find_dropped(const Reading *these, const Reading *those, const Reading *merged, gboolean wanted)
{
    GHashTableIter iter;
    g_hash_table_iter_init(&iter, these->facts);
    for (char *fact; g_hash_table_iter_next(&iter, (gpointer *)&fact, NULL);) {
        if (!g_hash_table_contains(those->facts, fact) &&
            g_hash_table_contains(merged->facts, fact) != wanted &&
            !g_hash_table_contains(merged->disputed, (char[]){fact[0], 0}) &&
            !has_lapsed(fact, merged))
            return fact;
    }
    return NULL;
}

typedef struct {
    Edit edits[2][MAX_EDITS];
    guint counts[2];
    GHashTable *first_names;
    char *base;
    char *sides[2];
    char *merged;
} Trial;

static void
apply_side(const Trial *trial, guint side, Draft *draft)
{
    for (guint i = 0; i < trial->counts[side]; i++)
        edit_apply(draft, trial->edits[side][i]);
}

/* Without `was`, a state that is also changed may fairly be taken for a new one. */
static void
record_unclear_renames(Edit *edits, guint count)
{
    for (guint i = 0; i < count; i++) {
        for (guint j = 0; j < count && edits[i].kind == EDIT_RENAME_STATE; j++) {
            if (i != j && (edits[j].state == edits[i].state || edits[j].kind == EDIT_DELETE_STATE))
                edits[i].part = 1;
        }
    }
}

static void
pick_edits(Trial *trial, guint side, GRand *random, const Draft *base)
{
    trial->counts[side] = (guint)g_rand_int_range(random, 1, MAX_EDITS + 1);
    for (guint i = 0; i < trial->counts[side]; i++) {
        Edit edit = edit_pick(random, (side ? THEIR_MARKS : OUR_MARKS) + i);
        trial->edits[side][i] = edit;
        if (edit.kind == EDIT_RENAME_STATE)
            g_hash_table_insert(trial->first_names, g_strdup_printf("S%u", edit.mark),
                                g_strdup_printf("%c", 'A' + edit.state));
        if (edit.kind == EDIT_SET_CONDITION)
            g_hash_table_insert(trial->first_names, g_strdup_printf("b > %u", edit.mark),
                                g_strdup(base->branches[edit.state][edit.part]->text));
    }
    record_unclear_renames(trial->edits[side], trial->counts[side]);
}

static Trial
start_trial(guint32 seed)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_auto(Draft) base = draft_new();
    Trial trial = {.first_names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
                   .base = dup_xml(base.machine)};
    for (guint side = 0; side < 2; side++) {
        g_auto(Draft) draft = draft_new();
        pick_edits(&trial, side, random, &base);
        apply_side(&trial, side, &draft);
        trial.sides[side] = dup_xml(draft.machine);
    }
    trial.merged = merge(trial.base, trial.sides[0], trial.sides[1]);
    return trial;
}

static void
clear_trial(Trial *trial)
{
    g_hash_table_unref(trial->first_names);
    g_free(trial->base);
    g_free(trial->sides[0]);
    g_free(trial->sides[1]);
    g_free(trial->merged);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Trial, clear_trial)

static void
fail_trial(const Trial *trial, guint32 seed, const char *fault)
{
    const char *folder = seeds_failure_folder("no-edit-lost", seed);
    write_file(format_text("%s/base.ksm", folder), trial->base);
    write_file(format_text("%s/ours.ksm", folder), trial->sides[0]);
    write_file(format_text("%s/theirs.ksm", folder), trial->sides[1]);
    write_file(format_text("%s/merged.ksm", folder), trial->merged);
    FAIL("seed %u: %s; see %s", seed, fault, folder);
}

/* NULL if all that @side did is in effect or in a clash. */
static const char *
find_loss(const Trial *trial, guint side)
{
    for (guint i = 0; i < trial->counts[side]; i++) {
        g_autofree char *mark = g_strdup_printf("%u", trial->edits[side][i].mark);
        if (strstr(trial->sides[side], mark) && !strstr(trial->merged, mark))
            return format_text("%s is nowhere in the file", mark);
    }
    g_autoptr(KkMachine) base = load(trial->base);
    g_autoptr(KkMachine) edited = load(trial->sides[side]);
    g_autoptr(KkMachine) result = load(trial->merged);
    g_auto(Reading) before = read_facts(base, trial->first_names);
    g_auto(Reading) after = read_facts(edited, trial->first_names);
    g_auto(Reading) merged = read_facts(result, trial->first_names);
    const char *lost = find_dropped(&after, &before, &merged, TRUE);
    const char *back = find_dropped(&before, &after, &merged, FALSE);
    if (lost || back)
        return format_text("'%s' is %s", lost ? lost : back, lost ? "lost" : "back");
    return NULL;
}

static gboolean
leads_nowhere(const char *xml)
{
    g_autoptr(KkMachine) machine = load(xml);
    KK_FOR_TAGGED (state, machine->root, KK_TAG_STATE) {
        KK_FOR_TAGGED (branch, state, KK_TAG_BRANCH) {
            g_autofree char *tag =
                g_strdup_printf("\n  <state name=\"%s\"", kk_element_get(branch, KK_ATTR_TO));
            if (!strstr(xml, tag))
                return TRUE;
        }
    }
    return FALSE;
}

TEST(every_edit_takes_effect_or_is_in_a_clash)
{
    Seeds seeds = seeds_wanted(1000);
    guint clashed = 0;
    for (guint32 seed = seeds.first; seed < seeds.end; seed++) {
        g_auto(Trial) trial = start_trial(seed);
        const char *fault = find_loss(&trial, 0);
        fault = fault ? fault : find_loss(&trial, 1);
        if (fault || leads_nowhere(trial.merged))
            fail_trial(&trial, seed, fault ? fault : "an arrow leads to no state");
        clashed += strstr(trial.merged, "<clash") != NULL;
    }
    guint count = seeds.end - seeds.first;
    g_print("# %u of %u merges clashed\n", clashed, count);
    CHECK(count < 100 || (clashed > count / 10 && clashed < count / 2));
}

/* Deleting a state edits those that lead to it, and new states may share a name. */
static gboolean
are_independent(const Trial *trial)
{
    for (guint i = 0; i < trial->counts[0]; i++) {
        for (guint j = 0; j < trial->counts[1]; j++) {
            Edit a = trial->edits[0][i];
            Edit b = trial->edits[1][j];
            if (a.kind == EDIT_DELETE_STATE || b.kind == EDIT_DELETE_STATE || a.state == b.state ||
                (a.kind == b.kind && a.kind >= EDIT_ADD_STATE && a.part == b.part))
                return FALSE;
        }
    }
    return TRUE;
}

TEST(independent_edits_merge_as_if_made_in_turn)
{
    Seeds seeds = seeds_wanted(1000);
    guint tried = 0;
    for (guint32 seed = seeds.first; seed < seeds.end; seed++) {
        g_auto(Trial) trial = start_trial(seed);
        if (!are_independent(&trial))
            continue;
        g_auto(Draft) draft = draft_new();
        apply_side(&trial, 0, &draft);
        apply_side(&trial, 1, &draft);
        g_autofree char *expected = dup_xml(draft.machine);
        if (!g_str_equal(trial.merged, expected))
            fail_trial(&trial, seed, "the result is not that of both sides' edits");
        tried++;
    }
    CHECK(tried >= (seeds.end - seeds.first) / 10);
}

static gboolean
differ(const char *old, const char *new)
{
    g_autoptr(KkMachine) before = load(old);
    g_autoptr(KkMachine) after = load(new);
    g_autoptr(GString) changes = g_string_new(NULL);
    kk_diff(changes, before, after, TRUE);
    return changes->len > 0;
}

/* Two unrelated random machines use every part of the format, and differ in all of it. */
TEST(a_rewrite_by_one_side_or_by_both_alike_is_taken_whole)
{
    Seeds seeds = seeds_wanted(30);
    for (guint32 seed = seeds.first; seed < seeds.end; seed++) {
        g_autoptr(RandomSample) first = random_sample_new(seed);
        g_autoptr(RandomSample) second = random_sample_new(seed + 1);
        const char *old = first->xml->str;
        const char *new = second->xml->str;
        char *results[] = {merge(old, new, old), merge(old, old, new), merge(old, new, new)};
        CHECK(differ(old, new));
        for (gsize i = 0; i < G_N_ELEMENTS(results); i++) {
            if (differ(results[i], new) && !CHECK_STR(results[i], new))
                FAIL("seed %u, merge %zu", seed, i);
            g_free(results[i]);
        }
    }
}
