/* What is made of edited, damaged and odd saves. The interpreter is held to the expected answers,
 * and each language to the interpreter's.
 *
 * A host restores every save into one instance of quest.ksm, and prints the outcome and the
 * instance's own save. If it was restored, it plays twelve ticks. It then prints the save again. */
#include "random/properties/seeds.h"
#include "support/harness.h"

#include "model/load.h"
#include "sim/save-words.h"
#include "sim/save.h"

#include <math.h>
#include <string.h>

#define HEAD "karakuri-save 1\nmachine Quest\n"
#define TAIL "end unchecked\n"
#define CLOCKS " ticks 1 elapsed 0.1"
#define JOURNEY "frame Journey" CLOCKS " called\n"
#define FIRST_VARS "var gold 5\nvar luck 0.5\nvar 呪い true\n"
#define DEEPEST                                                                                    \
    "frame Journey" CLOCKS " called paused 5\nframe Road" CLOCKS " called paused 3\n"              \
    "frame Walk" CLOCKS " next Back paused 3\nframe Fight" CLOCKS " called paused 5\n"             \
    "frame Walk fresh paused 5\nframe Menu" CLOCKS "\n"
#define FULL                                                                                       \
    HEAD DEEPEST "var gold -2147483648\nvar luck 0x1.3333333333334p-2\nvar 呪い false\nevent "   \
                 "menu\n"

/* The outcome is a refusal, or the lines that the instance then saves. */
static const struct {
    const char *save;
    const char *outcome;
} EXAMPLES[] = {
    {FULL TAIL, FULL},
    {"\xef\xbb\xbfkarakuri-save 1\r\nmachine Errand \r\nframe  Journey fresh\r\nend "
     "unchecked\r\n\r\n",
     HEAD "frame Journey fresh\n" FIRST_VARS},
    {HEAD "frame Walk done\nend unchecked", HEAD "frame Walk done\n" FIRST_VARS},
    {HEAD JOURNEY "frame Path" CLOCKS " called\nframe Amble" CLOCKS " next Stroll\n" TAIL,
     HEAD JOURNEY "frame Road" CLOCKS " called\nframe Walk" CLOCKS " next Walk\n" FIRST_VARS},
    {HEAD JOURNEY "frame Walk" CLOCKS " called next Menu\n" TAIL,
     HEAD JOURNEY "frame Walk" CLOCKS " next Menu\n" FIRST_VARS},
    {HEAD JOURNEY
     "var money 9\nvar gold 1\nvar luck 3\nvar cursed false\nvar gone 1.5\nvar pace 9\n"
     "event options\nevent gone\n" TAIL,
     HEAD JOURNEY "var gold 9\nvar luck 3.0\nvar 呪い false\nevent menu\n"},

    {"", "line 1: this is not a Karakuri save"},
    {"karakuri-save 2\n", "line 1: the save is of an unknown version"},
    {HEAD JOURNEY, "line 4: the save is cut short"},
    {HEAD JOURNEY "end 1\n", "line 4: the save is damaged: its checksum is wrong"},
    {HEAD JOURNEY TAIL "more\n", "line 5: the save is damaged"},
    {HEAD TAIL, "line 3: the save is damaged"},
    {"karakuri-save 1\nmachine Guard\n" JOURNEY TAIL,
     "line 2: the save is of another machine, 'Guard'"},
    {HEAD "frame 街 fresh\n" TAIL, "line 3: there is no state named '街'"},
    {HEAD "frame Journey" CLOCKS " next Town\n" TAIL, "line 3: there is no state named 'Town'"},
    {HEAD JOURNEY "var coins 1.5\n" TAIL, "line 4: the value does not fit the type of 'gold'"},
    {HEAD JOURNEY "var gold 2147483648\n" TAIL,
     "line 4: the value does not fit the type of 'gold'"},
    {HEAD JOURNEY "var luck 0,5\n" TAIL, "line 4: the value does not fit the type of 'luck'"},
    {HEAD JOURNEY "var 呪い 1\n" TAIL, "line 4: the value does not fit the type of '呪い'"},
    {HEAD "frame Walk fresh\n" TAIL, "line 3: a return with no caller can be reached from 'Walk'"},
    {HEAD "frame Journey" CLOCKS " next Back\n" TAIL,
     "line 3: a return with no caller can be reached from 'Back'"},
    {HEAD JOURNEY "frame Walk" CLOCKS " called\nframe Menu fresh\n" TAIL,
     "line 5: there is no longer a call in 'Walk'"},
    {HEAD JOURNEY "frame Fight" CLOCKS " called\nframe Road fresh\n" TAIL,
     "line 5: the stack has become too small for 'Road'"},
    {HEAD "frame Journey" CLOCKS " paused 1\n" TAIL, "line 4: the save is damaged"},
    {HEAD "frame Journey ticks -1 elapsed 0.0\n" TAIL, "line 3: the save is damaged"},
};

typedef struct {
    KkDiagnostics *diagnostics;
    KkMachine *machine;
    KkProgram *program;
    KkSim *sim;
} Quest;

static Quest
start_quest(void)
{
    static const KkSimHost host = {0};
    Quest quest = {.diagnostics = kk_diagnostics_new()};
    quest.machine = kk_machine_load(source_path("tests/saves/quest.ksm"), quest.diagnostics);
    quest.program = kk_program_check(quest.machine, quest.diagnostics);
    quest.sim = kk_sim_new(quest.program, &host, NULL, quest.diagnostics);
    kk_sim_set(quest.sim, kk_program_find_decl(quest.program, "pace"), kk_int(4));
    return quest;
}

static void
clear_quest(Quest *quest)
{
    kk_sim_free(quest->sim);
    kk_program_free(quest->program);
    kk_machine_free(quest->machine);
    kk_diagnostics_free(quest->diagnostics);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Quest, clear_quest)

static const char *
seal(const char *lines)
{
    return format_text("%send %u\n", lines, kk_save_checksum(lines, strlen(lines)));
}

/* The reason, or else the instance's save. */
static const char *
restore(KkSim *sim, const char *text, gsize length)
{
    g_autofree char *before = kk_sim_dup_save(sim);
    g_autofree char *reason = NULL;
    gboolean fits = kk_sim_restore(sim, text, length, &reason);
    g_autofree char *after = kk_sim_dup_save(sim);
    if (!fits)
        CHECK_STR(after, before);
    return format_text("%s", fits ? after : reason);
}

static gboolean
is_refusal(const char *outcome)
{
    return g_str_has_prefix(outcome, "line ");
}

TEST(maps_or_refuses_each_example)
{
    g_auto(Quest) quest = start_quest();
    for (gsize i = 0; i < G_N_ELEMENTS(EXAMPLES); i++) {
        const char *outcome = EXAMPLES[i].outcome;
        CHECK_STR(restore(quest.sim, EXAMPLES[i].save, strlen(EXAMPLES[i].save)),
                  is_refusal(outcome) ? outcome : seal(outcome));
    }
    CHECK_INT(quest.sim->values[kk_program_find_decl(quest.program, "pace")->position].integer, 4);
}

TEST(refuses_every_cut_and_every_changed_bit)
{
    g_auto(Quest) quest = start_quest();
    g_autofree char *save = g_strdup(seal(FULL));
    gsize length = strlen(save);
    for (gsize i = 0; i + 1 < length; i++) {
        CHECK(is_refusal(restore(quest.sim, save, i)));
        for (int bit = 0; bit < 8; bit++) {
            save[i] = (char)(save[i] ^ 1 << bit);
            CHECK(is_refusal(restore(quest.sim, save, length)));
            save[i] = (char)(save[i] ^ 1 << bit);
        }
    }
    CHECK_STR(restore(quest.sim, save, length), save);
}

static double
draw_float(GRand *rand, guint turn)
{
    static const double edges[] = {0.0,     -0.0, 0.1,  1e-15,   99999999999999.9, 1e14,     5e-324,
                                   DBL_MIN, 1e23, -1e9, DBL_MAX, INFINITY,         -INFINITY};
    if (turn < G_N_ELEMENTS(edges))
        return edges[turn];
    if (turn % 2)
        return g_rand_int(rand) / pow(10, g_rand_int_range(rand, 0, 18));
    return ldexp(g_rand_double_range(rand, -1, 1), g_rand_int_range(rand, -1074, 1024));
}

static const char *
show_float(double value)
{
    g_autoptr(GString) text = g_string_new(NULL);
    kk_save_append_float(text, value);
    return format_text("%s", text->str);
}

TEST(floats_come_back_to_the_last_bit)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    for (guint turn = 0; turn < 20000; turn++) {
        double value = draw_float(rand, turn);
        double read = NAN;
        CHECK(kk_save_parse_float(show_float(value), &read) && read == value &&
              signbit(read) == signbit(value));
    }
    CHECK_STR(show_float(0.016), "0.016");
    CHECK_STR(show_float(-3), "-3.0");
    CHECK_STR(show_float(0.1 + 0.2), "0x1.3333333333334p-2");
    CHECK_STR(show_float(NAN), "nan");
}

/* Most of these pass for a save, but few for one that the machine could have made. */
static const char *
draw_stack(GRand *rand)
{
    static const char *const states[] = {"Journey", "Road", "Walk", "Fight", "Menu", "Back"};
    g_autoptr(GString) text = g_string_new(HEAD);
    int count = g_rand_int_range(rand, 1, 7);
    for (int i = 0; i < count; i++) {
        g_string_append_printf(text, "frame %s" CLOCKS " called",
                               states[i > 0 ? g_rand_int_range(rand, 0, 6) : 0]);
        if (g_rand_int_range(rand, 0, 6) == 0)
            g_string_append_printf(text, " next %s", states[g_rand_int_range(rand, 0, 6)]);
        if (i + 1 < count && g_rand_boolean(rand))
            g_string_append_printf(text, " paused %d", g_rand_int_range(rand, i + 1, count));
        g_string_append_c(text, '\n');
    }
    return format_text("%s" TAIL, text->str);
}

static const char *
draw_damage(GRand *rand)
{
    static const char *const words[] = {"",
                                        "\n",
                                        "end",
                                        "frame",
                                        "done",
                                        "paused",
                                        "var",
                                        "-",
                                        "-0",
                                        "+1",
                                        "007",
                                        "1.",
                                        ".5",
                                        "1e3",
                                        "-inf",
                                        "nan",
                                        "0x1.8p1",
                                        "Path",
                                        "true",
                                        "1.2.3",
                                        "1000000000000000",
                                        "0.0000000000000001",
                                        "0x1.0000000000000p1024"};
    g_autoptr(GString) text = g_string_new(FULL TAIL);
    const char *start = text->str + g_rand_int_range(rand, 0, (gint32)text->len);
    while (start > text->str && !strchr(" \n", start[-1]))
        start--;
    gssize offset = start - text->str;
    g_string_erase(text, offset, (gssize)strcspn(start, " \n"));
    g_string_insert(text, offset, words[g_rand_int_range(rand, 0, G_N_ELEMENTS(words))]);
    return format_text("%s", text->str);
}

static GPtrArray *
list_saves(void)
{
    GPtrArray *saves = g_ptr_array_new();
    for (gsize i = 0; i < G_N_ELEMENTS(EXAMPLES); i++)
        g_ptr_array_add(saves, (gpointer)EXAMPLES[i].save);
    const char *whole = seal(FULL);
    for (const char *end = whole; *end; end = g_utf8_next_char(end))
        g_ptr_array_add(saves, (gpointer)format_text("%.*s", (int)(end - whole), whole));
    Seeds seeds = seeds_wanted(600);
    for (guint32 seed = seeds.first; seed < seeds.end; seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        const char *luck = show_float(draw_float(rand, seed - seeds.first));
        g_ptr_array_add(saves, (gpointer)seal(format_text(HEAD JOURNEY "var luck %s\n", luck)));
        g_ptr_array_add(saves, (gpointer)draw_stack(rand));
        g_ptr_array_add(saves, (gpointer)draw_damage(rand));
    }
    return saves;
}

static void
append_save(GString *out, const KkSim *sim)
{
    g_autofree char *save = kk_sim_dup_save(sim);
    g_string_append(out, save);
}

/* Writes the file `saves`, and returns what a host must print. */
static const char *
prepare_host(const char *target)
{
    g_auto(Quest) quest = start_quest();
    g_autoptr(GPtrArray) saves = list_saves();
    g_autoptr(GString) file = g_string_new(NULL);
    g_autoptr(GString) out = g_string_new(NULL);
    for (guint i = 0; i < saves->len; i++) {
        const char *outcome = restore(quest.sim, saves->pdata[i], strlen(saves->pdata[i]));
        g_string_append_printf(file, "%s\f", (const char *)saves->pdata[i]);
        g_string_append_printf(out, "%s\n", is_refusal(outcome) ? outcome : "restored");
        append_save(out, quest.sim);
        for (int tick = 0; !is_refusal(outcome) && tick < 12; tick++) {
            if (tick % 3 == 0)
                kk_sim_raise(quest.sim,
                             kk_program_find_decl(quest.program, tick % 2 ? "menu" : "ambush"));
            kk_sim_advance(quest.sim, 0.1);
        }
        append_save(out, quest.sim);
    }
    write_file("saves", file->str);
    CHECK_STATUS(
        KARAKURI("gen", source_path("tests/saves/quest.ksm"), "-t", target, "--with", "save"), 0);
    return format_text("%s", out->str);
}

/* The host runs in a locale that has a decimal comma. */
static void
check_host(const char *expected, const char *program, const char *argument)
{
    if (!g_file_test("de_DE", G_FILE_TEST_EXISTS))
        CHECK_STATUS(RUN("localedef", "-i", "de_DE", "-f", "ISO-8859-1", "./de_DE"), 0);
    Outcome outcome = RUN("LOCPATH=.", "LC_ALL=de_DE", program, argument);
    CHECK_STATUS(outcome, 0);
    CHECK_STR(outcome.out, expected);
}

TEST(c_agrees)
{
    const char *expected = prepare_host("c");
    CHECK_STATUS(RUN("cc", "-std=c99", "-fsanitize=address,undefined", "-fno-sanitize-recover=all",
                     "-I.", source_path("tests/saves/hosts/host.c"), "quest.c", "-o", "host"),
                 0);
    check_host(expected, "./host", NULL);
}

TEST(csharp_agrees)
{
    if (!need_program("mcs"))
        return;
    const char *expected = prepare_host("csharp");
    CHECK_STATUS(RUN("mcs", "-codepage:utf8", "-out:host.exe",
                     source_path("tests/saves/hosts/Host.cs"), "quest.cs"),
                 0);
    check_host(expected, "mono", "host.exe");
}

TEST(each_lua_agrees)
{
    static const char *const programs[] = {"lua5.1", "lua5.4", "luajit"};
    const char *expected = prepare_host("lua");
    for (gsize i = 0; i < G_N_ELEMENTS(programs) && need_program(programs[i]); i++)
        check_host(expected, programs[i], source_path("tests/saves/hosts/host.lua"));
}
