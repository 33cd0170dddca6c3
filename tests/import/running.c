/* Imported machines, compiled and run. */
#include "import/fixture.h"

static const char FLOWS[] =
    "[E_HOST]\nembed=void say(const char *text);¶extern int passes;¶static int i, t;\n"
    "[S_START]\nstate-typ=start\nnextstate=S_CALL\n"
    "[S_CALL]\nstate-typ=gosub\ngosubstate=S_SUB\nnextstate=S_END\n"
    "[S_SUB]\nstate-typ=substart\nnextstate=S_REPEAT\n"
    "[S_REPEAT]\nstate-typ=loop\nloop_init=i = 0; say(\"first\");\nloop_cond=i < passes\n"
    "loop_next=i++; say(\"next\");\ngosubstate=S_WORK\nnextstate=S_BACK\n"
    "[S_TIMED]\nstate-typ=base\ninit=t = 0;\nupdate=t++;\nwait=t >= [[length]]\nlength=2\n"
    "[S_WORK]\nbasestate=S_TIMED\nstate-typ=substart\nbranch=br_Odd(S_ODD);\nnextstate=S_BACK\n"
    "[S_ODD]\nnowait=nowait\nnextstate=S_BACK\n"
    "[S_BACK]\nstate-typ=subreturn\n"
    "[S_END]\nstate-typ=end\n";

static const char HOST[] =
    "#include \"flows.h\"\n"
    "#include <stdio.h>\n"
    "#include <stdlib.h>\n"
    "int passes;\n"
    "void say(const char *text) { printf(\"%s \", text); }\n"
    "static void enter(Flows *m, FlowsState state) { (void)state; say(flows_state_name(m)); }\n"
    "int main(int argc, char **argv)\n"
    "{\n"
    "    Flows m;\n"
    "    passes = atoi(argv[argc - 1]);\n"
    "    flows_start(&m, NULL);\n"
    "    m.observer = enter;\n"
    "    for (int n = 0; n < 50 && !flows_done(&m); n++) { flows_tick(&m); say(\"|\"); }\n"
    "}\n";

static void
edit(const char *path, const char *old, const char *new)
{
    g_autoptr(GString) text = g_string_new(read_file(path));
    CHECK_INT(g_string_replace(text, old, new, 0), 1);
    write_file(path, text->str);
}

TEST(calls_and_loops_run_in_the_order_of_statego)
{
    WRITE_PSGG("Flows.psgg", .boxes = FLOWS, .template = "if (!([[wait]])) return;");
    Outcome imported = KARAKURI("import", "Flows.psgg", "-o", "flows.ksm");
    CHECK_CONTAINS(imported.err, "holds [[length]], which only StateGo expands; write '2'");
    edit("flows.ksm", "[[length]]", "2");
    CHECK_CONTAINS(imported.err, "your own 'br_Odd'");
    edit("flows.ksm", "br_Odd", "i % 2");
    CHECK_STATUS(KARAKURI("check", "--strict", "flows.ksm"), 0);

    write_file("host.c", HOST);
    CHECK_STATUS(KARAKURI("gen", "flows.ksm", "-t", "c"), 0);
    CHECK_STATUS(RUN("cc", "-Wall", "-Werror", "host.c", "flows.c", "-o", "host"), 0);
    CHECK_STR(RUN("./host", "2").out, "S_START S_CALL S_SUB | S_REPEAT first "
                                      "S_REPEAT_LOOP S_WORK | | S_BACK next "
                                      "S_REPEAT_LOOP S_WORK | | S_ODD S_BACK next S_BACK S_END | ");
    CHECK_STR(RUN("./host", "0").out, "S_START S_CALL S_SUB | S_REPEAT first S_BACK S_END | ");
}

typedef struct {
    const char *target, *program;
    const char *init, *update, *until;
} Counter;

/* Each condition has two parts, so that a negation of only the first would end at once. */
static void
check_negated_wait(gconstpointer data)
{
    const Counter *counter = data;
    if (!need_program(counter->program))
        return;
    WRITE_PSGG("Count.psgg", .template = "if not [[wait]] then return",
               .boxes = format_text("[S_START]\ninit=%s\nupdate=%s\nwait=%s\nnextstate=S_END\n"
                                    "[S_END]",
                                    counter->init, counter->update, counter->until));
    CHECK_STATUS(KARAKURI("import", "Count.psgg", "-o", "count.ksm", "--lang", counter->target), 0);
    write_file("count.scenario", "tick 2\nexpect state S_START\ntick\nexpect done\n");
    CHECK_STATUS(KARAKURI("run", "count.ksm", "-s", "count.scenario", "-t", counter->target), 0);
}

TEST_CASES(negated_waits)
{
    static const Counter COUNTERS[] = {
        {"lua", "lua", "m.n = 0", "m.n = m.n + 1", "m.n > 0 and m.n > 2 -- enough"},
        {"python", "python3", "self.n = 0", "self.n += 1", "self.n > 0 and self.n > 2  # enough"},
        {"bash", "bash", "n=0", "n=$((n + 1))", "((n > 0)) && ((n > 2))"},
        {"bash", "bash", "n=0", "n=$((n + 1))", "((n > 0)) && ((n > 2)) # enough"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(COUNTERS); i++)
        add_case(format_text("negated-wait-%zu-%s", i, COUNTERS[i].target), check_negated_wait,
                 &COUNTERS[i], NULL);
}
