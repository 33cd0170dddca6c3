/* The editor's rows of `./dev bench`: a machine of 5,000 states against an empty canvas, in real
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
    MIDDLE_NODE = N_STATES / COLUMNS / 2 * COLUMNS + COLUMNS / 2,
    ROUNDS = 5,
    SAMPLES = 24,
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

/* A node in the middle of the large one. */
static const char *middle_spot;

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
        if (count++ == MIDDLE_NODE)
            middle_spot = format_text("item:%s", kk_element_get(node, KK_ATTR_STATE));
    }
    REQUIRE(CHECK_INT(count, N_STATES) && kk_machine_save(machine, LARGE, faults));
}

/* In seconds for each of the SAMPLES inputs, of the times that the probe has gathered. A median
 * would hide the dear frames in which something new comes into sight. */
static double
take_mean(const char *question)
{
    g_auto(GStrv) words = g_strsplit(ask(question, NULL), " ", -1);
    REQUIRE(g_strv_length(words) >= SAMPLES);
    double total = 0;
    for (char **word = words; *word; word++)
        total += g_ascii_strtod(*word, NULL);
    return total / SAMPLES / G_USEC_PER_SEC;
}

static double
time_opening(const char *file)
{
    gint64 start = g_get_monotonic_time();
    START_EDITOR(.file = file);
    expect_shown("KkSurface");
    return (g_ascii_strtod(ask("painted", NULL), NULL) - (double)start) / G_USEC_PER_SEC;
}

/* Half of the inputs are @there, and the rest @back. */
static double
time_frames(const char *there, const char *back)
{
    ask("frames", NULL);
    for (int i = 0; i < SAMPLES; i++)
        send_input(i < SAMPLES / 2 ? there : back);
    return take_mean("frames");
}

/* It never turns back, so each frame shows something new. */
static double
time_panning(const char *zoom_keys)
{
    press(zoom_keys);
    hover("canvas:20,20");
    send_input("mousedown 2 mousemove_relative 10 10");
    double seconds = time_frames("mousemove_relative 14 7", "mousemove_relative 14 7");
    send_input("mouseup 2");
    return seconds;
}

/* Each move is a step of the grid or more. The node crosses its neighbours, so arrows are routed.
 */
static double
time_dragging(const char *zoom_keys)
{
    press(zoom_keys);
    hover(middle_spot);
    send_input("mousedown 1 mousemove_relative -- -20 -20");
    double seconds = time_frames("mousemove_relative -- -20 -7", "mousemove_relative 20 7");
    press("Escape");
    send_input("mouseup 1");
    return seconds;
}

static double
time_zooming(void)
{
    press("f ctrl+0");
    hover("canvas:50,50");
    return time_frames("click 5", "click 4");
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
    return take_mean("keys");
}

/* Each step selects another state, and scrolls. */
static double
time_table(void)
{
    press("alt+6");
    ask("frames", NULL);
    for (int i = 0; i < SAMPLES / 2; i++) {
        press("Page_Down");
        press("Page_Up");
    }
    return take_mean("frames");
}

typedef enum {
    ROW_OPEN,
    ROW_PAN_CLOSE,
    ROW_PAN_HALF,
    ROW_PAN_QUARTER,
    ROW_PAN_FIT,
    ROW_DRAG_CLOSE,
    ROW_DRAG_FIT,
    ROW_ZOOM,
    ROW_KEY,
    ROW_TABLE,
    N_ROWS,
} Row;

static const struct {
    const char *title;
    double aim;
} ROWS[N_ROWS] = {
    {"Opening 5,000 states / three states", 2},
    {"Panning at 100% / empty frame", 2.5},
    {"Panning at 50% / empty frame", 2.5},
    {"Panning at 25% / empty frame", 2.5},
    {"Panning zoomed to fit / empty frame", 2.5},
    {"Dragging a node at 100% / empty frame", 2.5},
    {"Dragging a node zoomed to fit / empty frame", 2.5},
    {"A notch of zoom / empty frame", 0},
    {"A key to updated problems / empty frame", 5},
    {"Paging through the table / empty frame", 0},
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
    times[ROW_PAN_CLOSE][round] = time_panning("f ctrl+0");
    times[ROW_PAN_HALF][round] = time_panning("ctrl+minus ctrl+minus ctrl+minus");
    times[ROW_PAN_QUARTER][round] = time_panning("ctrl+minus ctrl+minus");
    times[ROW_PAN_FIT][round] = time_panning("f");
    times[ROW_ZOOM][round] = time_zooming();
    times[ROW_DRAG_FIT][round] = time_dragging("f");
    times[ROW_DRAG_CLOSE][round] = time_dragging("ctrl+0");
    times[ROW_KEY][round] = time_typing();
    times[ROW_TABLE][round] = time_table();
    finish();
}

static void
time_baseline(double times[N_ROWS][ROUNDS], int round)
{
    times[ROW_OPEN][round] = time_opening(SMALL);
    finish();
    START_EDITOR(.file = EMPTY);
    double empty_frame = time_panning("ctrl+0");
    for (Row row = ROW_OPEN + 1; row < N_ROWS; row++)
        times[row][round] = empty_frame;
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
