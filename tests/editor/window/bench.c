/* The editor's rows of `./dev bench`: a machine of 5,000 states against a small one, in real
 * windows. */
#include "driver/driver.h"

#include "bench/castle.h"
#include "bench/measure.h"
#include "model/load.h"
#include "model/save.h"

enum {
    N_STATES = 5000,
    COLUMNS = 70,
    COLUMN_WIDTH = 400,
    ROW_HEIGHT = 280,
    ROUNDS = 7,
    SAMPLES = 16,
};

#define LARGE "5000.ksm"
#define SMALL "small.ksm"
#define EMPTY "empty.ksm"

static const char SMALL_XML[] =
    "<machine format='1' name='Small' start='A'>"
    "<state name='A'><wait>ticks &lt; 2</wait><branch to='B'/></state>"
    "<state name='B'><wait>ticks &lt; 3</wait><branch to='C'/></state>"
    "<state name='C' kind='end'/>"
    "<layout><node state='A' x='0' y='0'/><node state='B' x='400' y='0'/>"
    "<node state='C' x='800' y='0'/></layout></machine>";

/* The large one is the generator's castle, with its nodes spread over a square. */
static void
write_machines(void)
{
    write_file(EMPTY, "<machine format='1' name='Empty'/>");
    write_file(SMALL, SMALL_XML);
    REQUIRE(write_castle(".", N_STATES, NULL));
    g_autoptr(KkDiagnostics) faults = kk_diagnostics_new();
    g_autoptr(KkMachine) machine = kk_machine_load(LARGE, faults);
    REQUIRE(machine);
    int count = 0;
    KK_FOR_TAGGED (node, kk_element_find_child(machine->root, KK_TAG_LAYOUT), KK_TAG_NODE) {
        kk_element_set(machine, node, KK_ATTR_X, format_text("%d", count % COLUMNS * COLUMN_WIDTH));
        kk_element_set(machine, node, KK_ATTR_Y, format_text("%d", count / COLUMNS * ROW_HEIGHT));
        count++;
    }
    REQUIRE(CHECK_INT(count, N_STATES) && kk_machine_save(machine, LARGE, faults));
}

/* In seconds, of the times that the probe has gathered. */
static double
take_median(const char *question)
{
    g_auto(GStrv) words = g_strsplit(ask(question, NULL), " ", -1);
    guint count = g_strv_length(words);
    REQUIRE(count >= SAMPLES);
    g_autofree double *times = g_new(double, count);
    for (guint i = 0; i < count; i++)
        times[i] = g_ascii_strtod(words[i], NULL) / G_USEC_PER_SEC;
    return spread_of(times, count).median;
}

static double
time_opening(const char *file)
{
    gint64 start = g_get_monotonic_time();
    START_EDITOR(.file = file);
    expect_shown("KkSurface");
    return (g_ascii_strtod(ask("painted", NULL), NULL) - (double)start) / G_USEC_PER_SEC;
}

static double
time_panning(const char *zoom_key)
{
    press(zoom_key);
    hover("canvas:40,40");
    send_input("mousedown 2 mousemove_relative 10 10");
    ask("frames", NULL);
    for (int i = 0; i < SAMPLES; i++)
        send_input("mousemove_relative 7 3");
    double seconds = take_median("frames");
    send_input("mouseup 2");
    return seconds;
}

/* Each key makes an error, or mends it. */
static double
time_typing(void)
{
    press("Home");
    click("wait > view");
    press("End");
    ask("keys", NULL);
    for (int i = 0; i < SAMPLES / 2; i++) {
        press("plus");
        expect_shown("KkProblems > Error in *");
        press("BackSpace");
        expect_gone("KkProblems > Error in *");
    }
    return take_median("keys");
}

/* Each step selects another state, and in the large machine scrolls. */
static double
time_table(void)
{
    press("alt+6");
    ask("frames", NULL);
    for (int i = 0; i < SAMPLES / 2; i++) {
        press("Page_Down");
        press("Page_Up");
    }
    return take_median("frames");
}

typedef enum {
    ROW_OPEN,
    ROW_PAN_FIT,
    ROW_PAN_CLOSE,
    ROW_KEY,
    ROW_TABLE,
    N_ROWS,
} Row;

static const struct {
    const char *title;
    double aim;
} ROWS[N_ROWS] = {
    {"Opening 5,000 states / three states", 2},
    {"A frame, panning zoomed to fit / empty canvas", 2.5},
    {"A frame, panning at 100% / empty canvas", 2.5},
    {"A key to updated problems / three states", 0},
    {"A frame, paging through the table / three states", 0},
};

/* Nothing is left for the next start to recover. */
static void
finish(void)
{
    kill_program();
    RUN("rm", "-r", "home");
}

static void
time_work(double times[N_ROWS][ROUNDS], int round)
{
    times[ROW_OPEN][round] = time_opening(LARGE);
    times[ROW_PAN_FIT][round] = time_panning("f");
    times[ROW_PAN_CLOSE][round] = time_panning("ctrl+0");
    times[ROW_KEY][round] = time_typing();
    times[ROW_TABLE][round] = time_table();
    finish();
}

static void
time_baseline(double times[N_ROWS][ROUNDS], int round)
{
    times[ROW_OPEN][round] = time_opening(SMALL);
    times[ROW_KEY][round] = time_typing();
    times[ROW_TABLE][round] = time_table();
    finish();
    START_EDITOR(.file = EMPTY);
    times[ROW_PAN_FIT][round] = times[ROW_PAN_CLOSE][round] = time_panning("ctrl+0");
    finish();
}

TEST(editor_at_5000_states)
{
    double work[N_ROWS][ROUNDS];
    double baseline[N_ROWS][ROUNDS];
    write_machines();
    /* Starts the X server, and warms the caches. */
    time_opening(LARGE);
    finish();
    for (int round = 0; round < ROUNDS; round++) {
        if (round % 2 == 0)
            time_work(work, round);
        time_baseline(baseline, round);
        if (round % 2 == 1)
            time_work(work, round);
    }

    print_heading();
    for (Row row = 0; row < N_ROWS; row++) {
        double ratios[ROUNDS];
        for (int round = 0; round < ROUNDS; round++)
            ratios[round] = work[row][round] / baseline[row][round];
        Comparison found = {.work = spread_of(work[row], ROUNDS),
                            .baseline = spread_of(baseline[row], ROUNDS),
                            .ratio = spread_of(ratios, ROUNDS)};
        print_row(ROWS[row].title, ROWS[row].aim, &found);
    }
}
