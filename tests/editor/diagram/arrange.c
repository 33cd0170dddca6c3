/* Automatic layout. */
#include "diagram/arrange.h"
#include "fixture.h"
#include "random/sample.h"

#include <glib/gstdio.h>
#include <signal.h>

static void
keep_result(GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer kept)
{
    *(GAsyncResult **)kept = g_object_ref(result);
}

static GArray *
wait_for(GAsyncResult **result, GError **error)
{
    while (!*result)
        g_main_context_iteration(NULL, TRUE);
    GArray *arranged = kk_diagram_arrange_finish(*result, error);
    g_clear_object(result);
    return arranged;
}

/* Returns how many items it moved. */
static guint
arrange(KkDiagram *diagram, const GPtrArray *items)
{
    GAsyncResult *result = NULL;
    kk_diagram_arrange_async(diagram, items, NULL, keep_result, &result);
    g_autoptr(GArray) arranged = wait_for(&result, NULL);
    REQUIRE(arranged);
    for (guint i = 0; i < arranged->len; i++) {
        KkArrangedItem moved = g_array_index(arranged, KkArrangedItem, i);
        CHECK(moved.position.x == kk_snap(moved.position.x) &&
              moved.position.y == kk_snap(moved.position.y));
        kk_diagram_move_item(diagram, moved.item, moved.position);
    }
    return arranged->len;
}

static void
check_arranges(const Drawing *drawing)
{
    g_autoptr(GPtrArray) items = kk_diagram_list_items(drawing->diagram, NULL);
    CHECK_INT(arrange(drawing->diagram, NULL), items->len);
    check_no_overlap(drawing->diagram);
    check_routes_miss_boxes(drawing);
}

static void
arrange_file(gconstpointer stem)
{
    g_auto(Drawing) drawing = open_file(format_text("%s.ksm", (const char *)stem));
    check_arranges(&drawing);
}

TEST_CASES(machines)
{
    add_file_cases("tests/conformance", ".ksm", arrange_file);
    add_file_cases("examples/adventure", ".ksm", arrange_file);
}

TEST(random_machines)
{
    for (guint32 seed = 1; seed <= 60; seed++) {
        g_autoptr(RandomSample) sample = random_sample_new(seed);
        g_autoptr(KkDiagram) diagram = kk_diagram_new(sample->machine);
        check_arranges(&(Drawing){sample->machine, diagram});
    }
}

/* The linear layout would put B and C in one column. */
TEST(graphviz_puts_every_target_after_its_source)
{
    g_auto(Drawing) drawing = open_body("<state name='C'/><state name='B'><branch to='C'/></state>"
                                        "<state name='A'><branch to='C'/><branch to='B'/></state>");
    arrange(drawing.diagram, NULL);
    KkRect b = rect_of(&drawing, state_named(&drawing, "B"));
    CHECK(kk_rect_right(rect_of(&drawing, state_named(&drawing, "A"))) < b.x);
    CHECK(kk_rect_right(b) < rect_of(&drawing, state_named(&drawing, "C")).x);
}

TEST(a_selection_keeps_clear_of_the_rest)
{
    g_auto(Drawing) drawing = open_file(source_path("examples/adventure/adventure.ksm"));
    g_autoptr(GPtrArray) items = kk_diagram_list_items(drawing.diagram, NULL);
    g_ptr_array_set_size(items, 8);
    CHECK_INT(arrange(drawing.diagram, items), 8);
    check_no_overlap(drawing.diagram);
    g_ptr_array_set_size(items, 0);
    CHECK_INT(arrange(drawing.diagram, items), 0);
}

TEST(a_huge_machine)
{
    g_auto(Drawing) drawing = open_chain(5000);
    kk_diagram_move_item(drawing.diagram, state_named(&drawing, "S9"), (KkPoint){50, 50});
    CHECK_INT(arrange(drawing.diagram, NULL), 5000);
    check_no_overlap(drawing.diagram);
}

/* Starts arranging with @script in the place of karakuri-render. */
static void
start_with_stand_in(KkDiagram *diagram, const char *script, GCancellable *cancellable,
                    GAsyncResult **result)
{
    write_file("bin/karakuri-render", format_text("#!/bin/sh\n%s\n", script));
    REQUIRE(g_chmod("bin/karakuri-render", 0755) == 0);
    g_autofree char *path = g_strdup(g_getenv("PATH"));
    g_autofree char *folder = g_canonicalize_filename("bin", NULL);
    g_setenv("PATH", format_text("%s:%s", folder, path), TRUE);
    kk_diagram_arrange_async(diagram, NULL, cancellable, keep_result, result);
    g_setenv("PATH", path, TRUE);
}

TEST(cancelling_ends_the_child_and_needs_no_diagram)
{
    Drawing drawing = open_chain(20);
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    GAsyncResult *result = NULL;
    start_with_stand_in(drawing.diagram, "echo $$ >pid.new; mv pid.new pid; exec sleep 2000",
                        cancellable, &result);
    close_drawing(&drawing);
    while (!g_file_test("pid", G_FILE_TEST_EXISTS))
        g_usleep(1000);
    g_cancellable_cancel(cancellable);
    g_autoptr(GError) error = NULL;
    CHECK(!wait_for(&result, &error));
    CHECK(g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED));

    pid_t child = (pid_t)g_ascii_strtoll(read_file("pid"), NULL, 10);
    for (int tries = 0; tries < 10000 && kill(child, 0) == 0; tries++)
        g_usleep(1000);
    CHECK(kill(child, 0) != 0);
}

TEST(a_failure_of_graphviz_still_gives_a_layout)
{
    g_auto(Drawing) drawing = open_chain(20);
    GAsyncResult *result = NULL;
    start_with_stand_in(drawing.diagram, "echo 0 1 2; exit 1", NULL, &result);
    g_autoptr(GArray) arranged = wait_for(&result, NULL);
    REQUIRE(arranged && arranged->len == 20);
    for (guint i = 0; i < arranged->len; i++) {
        KkArrangedItem moved = g_array_index(arranged, KkArrangedItem, i);
        kk_diagram_move_item(drawing.diagram, moved.item, moved.position);
    }
    check_no_overlap(drawing.diagram);
}
