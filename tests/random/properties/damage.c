/* A damaged file is refused with a located error, or can be checked, reported on and saved. */
#include "disguise.h"
#include "seeds.h"

#include "base/report.h"
#include "model/load.h"
#include "model/save.h"
#include "random/draw.h"
#include "random/sample.h"
#include "sim/sim.h"
#include "support/harness.h"

#include <glib/gstdio.h>
#include <string.h>

enum {
    FILES_PER_SEED = 20,
    LONGEST_STRETCH = 40,
};

typedef enum {
    REFUSED,
    FAULTY,
    SOUND,
    N_FATES,
} Fate;

/* Most damage would break the XML and never reach the checker, so half spares the markup. */
static void
damage(GRand *rand, GString *file, gboolean spare_markup)
{
    static const char *const markup[] = {"<",        ">",         "&",        "\"",
                                         "</state>", "<![CDATA[", "<!--",     "&#0;",
                                         "&#xD800;", "\xff",      "\xe3\x81", "\r"};
    static const char *const logic[] = {"(",     ")",      "{",           "}", "if ", " else ",
                                        " not ", "-",      "=",           ",", ";",   "//",
                                        "\\",    "&quot;", "99999999999", ".", "\n",  "待"};
    gsize at = draw_index(rand, file->len + 1);
    gsize length = draw_index(rand, MIN(file->len - at, LONGEST_STRETCH) + 1);
    if (spare_markup) {
        at += strcspn(file->str + at, draw_chance(rand, 50) ? " " : "(");
        length = MIN(length, strspn(file->str + at, " ()+-*,.0123456789{}"));
    }
    g_autofree char *stretch = g_strndup(file->str + at, length);
    switch (draw_between(rand, 0, spare_markup ? 2 : 5)) {
    case 0:
        g_string_erase(file, (gssize)at, (gssize)length);
        break;
    case 1:
        for (int copies = draw_chance(rand, 20) ? 100 : 1; copies > 0; copies--)
            g_string_insert(file, (gssize)at, stretch);
        break;
    case 2:
        g_string_insert(file, (gssize)at, DRAW_FROM(rand, logic));
        break;
    case 3:
        g_string_insert(file, (gssize)at, DRAW_FROM(rand, markup));
        break;
    case 4:
        g_string_insert_c(file, (gssize)at, (char)draw_between(rand, 0, G_MAXUINT8));
        break;
    default:
        g_string_truncate(file, at);
    }
}

static gboolean
check_report(const KkDiagnostics *diagnostics)
{
    for (guint i = 0; i < diagnostics->items->len; i++) {
        const KkDiagnostic *diagnostic = diagnostics->items->pdata[i];
        if (!CHECK(diagnostic->source && diagnostic->offset <= diagnostic->source->length))
            return FAIL("this has no line: %s", diagnostic->message);
    }
    g_autoptr(GString) report = g_string_new(NULL);
    kk_report_text(report, diagnostics, FALSE);
    kk_report_json(report, diagnostics);
    return CHECK(g_utf8_validate_len(report->str, report->len, NULL));
}

static gboolean
check_saving(const KkMachine *machine)
{
    g_autoptr(KkDiagnostics) diagnostics = kk_diagnostics_new();
    g_autoptr(GString) once = kk_machine_to_xml(machine);
    g_autoptr(KkMachine) again = kk_machine_load_bytes("a.ksm", once->str, once->len, diagnostics);
    g_autoptr(GString) twice = again ? kk_machine_to_xml(again) : g_string_new("refused");
    return CHECK_STR(twice->str, once->str);
}

static gboolean
check_file(const char *path, guint *fates)
{
    static const KkSimHost no_host;
    g_autoptr(KkDiagnostics) diagnostics = kk_diagnostics_new();
    g_autoptr(KkMachine) machine = kk_machine_load(path, diagnostics);
    g_autoptr(KkProgram) program = machine ? kk_program_check(machine, diagnostics) : NULL;
    Fate fate = !machine ? REFUSED : program->n_errors > 0 ? FAULTY : SOUND;
    fates[fate]++;
    if (!CHECK_INT(diagnostics->n_errors > 0, fate != SOUND))
        return FALSE;
    if (fate == SOUND && !program->lang) {
        g_autoptr(KkSim) sim = kk_sim_new(program, &no_host, NULL, diagnostics);
        for (int tick = 0; tick < 5; tick++)
            kk_sim_advance(sim, 0.5);
    }
    return check_report(diagnostics) && (!machine || check_saving(machine));
}

/* Each file is on the disk before it is read, so that a crash leaves it there. */
static gboolean
try_seed(guint32 seed, guint *fates)
{
    const char *folder = seeds_failure_folder("damage", seed);
    const char *path = format_text("%s/damaged.ksm", folder);
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    g_autoptr(RandomSample) sample = random_sample_new(seed);
    g_autofree char *faulty = dup_disguised(rand, sample->xml->str, DISGUISE_FAULTY);
    for (int i = 0; i < FILES_PER_SEED; i++) {
        g_autoptr(GString) file = g_string_new(i % 4 == 0 ? faulty : sample->xml->str);
        gboolean spare_markup = draw_chance(rand, 60);
        for (int left = i == 0 ? 0 : draw_between(rand, 1, 3); left > 0; left--)
            damage(rand, file, spare_markup);
        write_bytes(path, file->str, file->len);
        if (!check_file(path, fates))
            return FAIL("seed %u: the file is %s", seed, path);
        g_remove(path);
    }
    g_rmdir(folder);
    return TRUE;
}

TEST(damaged_files_are_refused_or_checked)
{
    Seeds seeds = seeds_wanted(150);
    guint fates[N_FATES] = {0};
    for (guint32 seed = seeds.first; seed < seeds.end; seed++) {
        if (!try_seed(seed, fates))
            return;
    }
    g_print("# %u refused, %u with errors, %u sound\n", fates[REFUSED], fates[FAULTY],
            fates[SOUND]);
    CHECK(fates[REFUSED] > 0 && fates[FAULTY] > 0);
}
