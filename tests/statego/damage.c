/* Whatever a .psgg holds, `gen` either refuses it at a place or keeps the hand-written text. */
#include "import/fixture.h"
#include "statego/setup.h"

#include "convert/statego/gen/generate.h"
#include "convert/statego/psgg.h"

#include <string.h>

#define HEAD "mine \xFF\n<START> $/./$\n"
#define TAIL "<END>\nmine too"

static const char *const PIECES[] = {
    "\n",
    "\n",
    "\n",
    " ",
    "\t",
    "\u3000",
    "a",
    "扉",
    "😀",
    "￢",
    "\"",
    "\\",
    ",",
    "(",
    ")",
    ":",
    ":0",
    ":1",
    "[[",
    "]]",
    "[[x]]",
    "[[y",
    "[[::S_B:",
    "[[brcond]]",
    "->@m",
    ">>uc",
    "\n<<<?x\n",
    "<<<?",
    "\n>>>\n",
    "eof>>>",
    "/",
    "/./",
    "==",
    "$",
    "$m:k",
    "$m:k(",
    "$lc:",
    "$prefix$",
    "$state_machine$",
    "{%",
    "}",
    "{%1}",
    "{%~0}",
    "{%N}",
    "$contents1",
    "$/",
    "/$",
    "/->#m$",
    ":end",
    "$include:part.txt",
    "\r",
};

static const char *
make_text(GRand *random, const char *line_end)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (int n = g_rand_int_range(random, 0, 14); n > 0; n--)
        g_string_append(text, PIECES[g_rand_int_range(random, 0, G_N_ELEMENTS(PIECES))]);
    g_string_replace(text, "\n", line_end, 0);
    return format_text("%s", text->str);
}

static gboolean
generate_soundly(const char *what)
{
    g_autoptr(KkDiagnostics) diagnostics = kk_diagnostics_new();
    g_autoptr(KkPsggRun) run = kk_psgg_run_new(".", FALSE);
    gboolean passed = kk_psgg_generate(run, "a.psgg", diagnostics);
    gboolean sound = passed == (diagnostics->n_errors == 0);
    for (guint i = 0; i < diagnostics->items->len; i++)
        sound = sound && ((KkDiagnostic *)diagnostics->items->pdata[i])->source;
    if (passed) {
        const GString *text = ((KkPsggOutput *)run->outputs->pdata[0])->bytes;
        sound = sound && g_str_has_prefix(text->str, HEAD) && g_str_has_suffix(text->str, TAIL) &&
                g_utf8_validate(text->str + strlen(HEAD), -1, NULL);
    }
    if (!sound)
        FAIL("%s", what);
    return passed;
}

TEST(random_templates)
{
    guint32 n_seeds = count_seeds(100);
    guint32 n_passed = 0;
    for (guint32 seed = 0; seed < n_seeds; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        const char *texts[7];
        for (gsize i = 0; i < G_N_ELEMENTS(texts); i++)
            texts[i] = make_text(random, i < 3 ? "¶" : "\n");
        SET_UP(.boxes =
                   format_text("[S_A]\nx=%s\nbrcond=%s\n[S_B]\ny=%s", texts[0], texts[1], texts[2]),
               .macros =
                   format_text("k=@@@\n%s\n@@@\n@m=@@@\n%s\n@@@\n#m=[[y]]", texts[3], texts[4]),
               .template = format_text("%s\n[[x]] [[brcond->@m]]", texts[5]), .include = texts[6],
               .source = format_text(HEAD "<END>\n<START> $m:k(%s)$\n" TAIL, seed % 2 ? "a" : ""));
        n_passed += generate_soundly(format_text("seed %u", seed));
    }
    CHECK(n_passed > n_seeds / 4);
}

/* Cut between two parts, a file is a sound one with fewer parts. */
TEST(a_file_cut_off_anywhere_in_a_part_is_refused)
{
    SET_UP(.boxes = "[S_A]\nx=扉¶b", .source = HEAD TAIL);
    const char *whole = read_file("a.psgg");
    const char *pictures = strstr(whole, "------#======*<Guid(4DC98CBA");
    for (const char *cut = whole; cut <= pictures; cut++) {
        g_autoptr(KkDiagnostics) diagnostics = kk_diagnostics_new();
        g_autoptr(KkPsgg) psgg = kk_psgg_parse("a.psgg", whole, (gsize)(cut - whole), diagnostics);
        g_autofree char *kept = g_strchomp(g_strndup(whole, (gsize)(cut - whole)));
        CHECK_INT(psgg != NULL, g_str_has_suffix(kept, "###VARIOUS-CONTENTS-END###"));
        if (!psgg) {
            CHECK(((KkDiagnostic *)diagnostics->items->pdata[diagnostics->items->len - 1])->source);
            continue;
        }
        write_file("a.psgg", kept);
        CHECK_INT(generate_soundly(kept), strstr(kept, "setting.ini") != NULL);
    }
}
