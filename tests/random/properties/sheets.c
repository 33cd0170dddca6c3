/* A sheet holds all of its states or params, and a damaged one never brings in an error. */
#include "seeds.h"

#include "convert/sheet.h"
#include "random/draw.h"
#include "random/sample.h"
#include "support/harness.h"

enum {
    DAMAGES_PER_SHEET = 10
};

static KkMachine *
import(const KkMachine *machine, const GString *sheet, KkImportCounts *counts,
       KkDiagnostics *diagnostics)
{
    return kk_sheet_update_from_bytes(machine, "s.csv", sheet->str, sheet->len, counts,
                                      diagnostics);
}

/* Takes every row out of a copy of the machine, and lets the sheet put them back. */
static gboolean
check_round_trip(const KkMachine *machine, const GString *sheet, const KkConvertOptions *options)
{
    KkImportCounts counts = {0};
    g_autoptr(KkDiagnostics) diagnostics = kk_diagnostics_new();
    g_autoptr(KkMachine) copy = import(machine, sheet, &counts, diagnostics);
    if (!CHECK(copy) || !CHECK_INT(counts.n_changed + counts.n_added + diagnostics->n_warnings, 0))
        return FALSE;
    KkTag tag = options->params ? KK_TAG_PARAM : KK_TAG_STATE;
    for (KkElement *row; (row = kk_element_find_child(copy->root, tag));)
        kk_element_unlink(copy, row);

    g_autoptr(KkMachine) rebuilt = import(copy, sheet, &counts, diagnostics);
    g_autoptr(KkMachine) again = rebuilt ? import(rebuilt, sheet, &counts, diagnostics) : NULL;
    if (!again)
        return FAIL("refused: %s", ((KkDiagnostic *)diagnostics->items->pdata[0])->message);
    if (!CHECK_INT(counts.n_changed + counts.n_added, 0))
        return FALSE;
    /* The rebuilt machine may spell a number in another way, so the original judges its sheet. */
    g_autoptr(GString) second = kk_sheet_write(rebuilt, "s.csv", options, diagnostics);
    g_autoptr(KkMachine) same = import(machine, second, &counts, diagnostics);
    return CHECK(same) && CHECK_INT(counts.n_changed + counts.n_added + diagnostics->n_warnings, 0);
}

static void
damage(GRand *rand, GString *sheet)
{
    static const char *const pieces[] = {",",  ";", "\t",   "\"", "\n", "'",       " ",
                                         "-",  "1", "1,5",  "=",  "待", "TRUE",    "\xff",
                                         "\r", "x", "name", ".",  "%",  "field a,"};
    gsize at = draw_index(rand, sheet->len + 1);
    if (draw_chance(rand, 60))
        g_string_insert(sheet, (gssize)at, DRAW_FROM(rand, pieces));
    else if (draw_chance(rand, 80))
        g_string_erase(sheet, (gssize)at, (gssize)draw_index(rand, MIN(sheet->len - at, 12) + 1));
    else
        g_string_truncate(sheet, at);
}

static gboolean
check_damaged(const KkMachine *machine, const GString *sheet, GRand *rand, guint *n_accepted)
{
    g_autoptr(GString) damaged = g_string_new_len(sheet->str, (gssize)sheet->len);
    for (int left = draw_between(rand, 1, 3); left > 0; left--)
        damage(rand, damaged);
    KkImportCounts counts = {0};
    g_autoptr(KkDiagnostics) diagnostics = kk_diagnostics_new();
    g_autoptr(KkMachine) changed = import(machine, damaged, &counts, diagnostics);
    for (guint i = 0; i < diagnostics->items->len; i++) {
        const KkDiagnostic *diagnostic = diagnostics->items->pdata[i];
        if (!CHECK(diagnostic->source && diagnostic->offset <= diagnostic->source->length))
            return FALSE;
    }
    if (!changed)
        return CHECK(diagnostics->n_errors > 0);
    (*n_accepted)++;
    kk_program_free(kk_program_check(changed, diagnostics));
    return CHECK_INT(diagnostics->n_errors, 0);
}

static gboolean
try_seed(guint32 seed, gboolean params, guint *n_accepted)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    g_autoptr(RandomSample) sample = random_sample_new(seed);
    g_autoptr(KkDiagnostics) diagnostics = kk_diagnostics_new();
    KkConvertOptions options = {.params = params, .decimal_comma = draw_chance(rand, 50)};
    g_autoptr(GString) sheet = kk_sheet_write(sample->machine, "s.csv", &options, diagnostics);
    gboolean sound = check_round_trip(sample->machine, sheet, &options);
    for (int i = 0; sound && i < DAMAGES_PER_SHEET; i++)
        sound = check_damaged(sample->machine, sheet, rand, n_accepted);
    return sound || FAIL("seed %u, with the sheet:\n%s", seed, sheet->str);
}

TEST(sheets_come_back_whole_or_are_refused)
{
    Seeds seeds = seeds_wanted(60);
    guint n_accepted = 0;
    for (guint32 seed = seeds.first; seed < seeds.end; seed++) {
        if (!try_seed(seed, FALSE, &n_accepted) || !try_seed(seed, TRUE, &n_accepted))
            return;
    }
    CHECK(n_accepted > 0 && n_accepted < (seeds.end - seeds.first) * 2 * DAMAGES_PER_SHEET);
}
