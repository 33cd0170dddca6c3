/* What is painted, for sound machines and for faulty ones. */
#include "check/program.h"
#include "fixture.h"
#include "model/load.h"

#define PAIR "<state name='A'><branch to='B'/></state><state name='B'/>"

static guint32
pixel_at(KkDiagram *diagram, const KkView *view, KkPoint point)
{
    cairo_surface_t *image = paint(diagram, view);
    const guchar *row =
        cairo_image_surface_get_data(image) +
        (gsize)((point.y - view->area.y) * view->zoom) * cairo_image_surface_get_stride(image);
    guint32 pixel = ((const guint32 *)row)[(int)((point.x - view->area.x) * view->zoom)];
    cairo_surface_destroy(image);
    return pixel & 0xffffff;
}

TEST(each_kind_looks_different)
{
    static const char *const BODIES[] = {
        "<state name='B'/>",
        "<state name='B' kind='end'/>",
        "<state name='B' kind='return'/>",
        "<state name='B' call='A'/>",
        "<state name='B' base='A'/>",
        "<state name='B'><branch to='A'>x</branch></state>",
        "<state name='B'><branch to='A' do='y'>x</branch></state>",
        "<state name='B'><branch to='A' nowait='true'>x</branch></state>",
        "<state name='B'><branch to='Lost'>x</branch></state>",
        "<state name='B'><interrupt to='A'>x</interrupt></state>",
        "<state name='B'><interrupt call='A'>x</interrupt></state>",
    };
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    KkView view = near_view();
    for (gsize i = 0; i < G_N_ELEMENTS(BODIES); i++) {
        g_auto(Drawing) drawing = open_body(format_text("<state name='A'/>%s", BODIES[i]));
        CHECK(g_hash_table_add(seen, (gpointer)fingerprint(drawing.diagram, &view)));
    }
}

TEST(a_selected_nodes_arrows_stand_out)
{
    g_auto(Drawing) drawing = open_body(PAIR);
    g_autoptr(GArray) line = kk_diagram_trace_link(drawing.diagram, branch_of(&drawing, "A"));
    KkPoint middle = g_array_index(line, KkPoint, line->len / 2);
    KkView view = near_view();
    guint32 plain = pixel_at(drawing.diagram, &view, middle);
    g_autoptr(GHashTable) selected = g_hash_table_new(NULL, NULL);
    g_hash_table_add(selected, state_named(&drawing, "B"));
    view.selected = selected;
    CHECK(pixel_at(drawing.diagram, &view, middle) != plain);
}

TEST(a_problem_shows_on_the_group_around_it_until_it_is_gone)
{
    g_auto(Drawing) drawing =
        open_body("<state name='A' kind='end'><init>oops</init></state><layout>"
                  "<group name='G' x='0' y='0'/><node state='A' group='G'/></layout>");
    KkView view = near_view();
    const char *clean = fingerprint(drawing.diagram, &view);
    g_autoptr(KkDiagnostics) problems = kk_diagnostics_new();
    kk_program_free(kk_program_check(drawing.machine, problems));
    kk_diagram_set_problems(drawing.diagram, problems);
    CHECK(!g_str_equal(fingerprint(drawing.diagram, &view), clean));
    kk_diagnostics_clear(problems);
    kk_diagram_set_problems(drawing.diagram, problems);
    CHECK_STR(fingerprint(drawing.diagram, &view), clean);
}

static gboolean
shows_red(const char *thumbnail)
{
    g_auto(Drawing) drawing =
        open_body(format_text("<state name='A'/><layout><node state='A' x='0' y='0'/>"
                              "<thumbnail state='A'>%s</thumbnail></layout>",
                              thumbnail));
    KkView view = near_view();
    return pixel_at(drawing.diagram, &view, (KkPoint){130, 78}) == 0xff0000;
}

TEST(a_thumbnail_shows_unless_it_is_damaged_or_huge)
{
    CHECK(shows_red(red_png(16, 16)));
    CHECK(shows_red(format_text("\n  %s\n", red_png(1200, 700))));
    CHECK(!shows_red(format_text("%.60s", red_png(16, 16))));
    CHECK(!shows_red(red_png(5000, 5000)));
    CHECK(!shows_red("not a picture 絵"));
    CHECK(!shows_red(""));
}

static void
draw_at_every_zoom(KkDiagram *diagram)
{
    static const double ZOOMS[] = {4, 1, 0.3, 0.1, 0.01};
    for (gsize i = 0; i < G_N_ELEMENTS(ZOOMS); i++) {
        KkView view = near_view();
        view.theme = i % 2;
        view.zoom = ZOOMS[i];
        view.area.width = view.area.height = 600 / view.zoom;
        cairo_surface_destroy(paint(diagram, &view));
    }
}

TEST(a_faulty_layout_still_shows_every_state)
{
    g_auto(Drawing) drawing = open_body(
        "<state name='A'><branch/><branch to='Far'/></state><state name='A'/><state/>"
        "<state name='Far'/><state name='C'/><state name='D'/><layout>"
        "<group name='G' group='G'/><group/><node state='A' x='0' y='0' color='red'/>"
        "<node state='Far' x='1e300' y='-1e300' color='#12'/><node state='C' x='1,5' y='nan'/>"
        "<node state='D' group='Lost'/><node state='Lost' x='0' y='0'/><node/>"
        "<sticky width='-5' height='1e99'>x</sticky></layout>");
    g_autoptr(GPtrArray) items = kk_diagram_list_items(drawing.diagram, NULL);
    CHECK_INT(items->len, 9);
    check_no_overlap(drawing.diagram);
    draw_at_every_zoom(drawing.diagram);
}

static void
draw_faulty_file(gconstpointer stem)
{
    const char *path = format_text("%s.ksm", (const char *)stem);
    g_autoptr(KkDiagnostics) problems = kk_diagnostics_new();
    g_autoptr(KkMachine) machine = kk_machine_load(path, problems);
    CHECK(machine || problems->n_errors > 0);
    if (!machine)
        return;
    g_autoptr(KkDiagram) diagram = kk_diagram_new(machine);
    kk_program_free(kk_program_check(machine, problems));
    kk_diagram_set_problems(diagram, problems);
    draw_at_every_zoom(diagram);
}

TEST_CASES(faulty_machines)
{
    add_file_cases("tests/diagnostics/errors", ".ksm", draw_faulty_file);
}

TEST(thousands_of_states_show_as_specks)
{
    g_auto(Drawing) drawing = open_chain(3000);
    KkView view = near_view();
    view.area = kk_rect_grow(kk_diagram_get_bounds(drawing.diagram), 500);
    view.zoom = 0.05;
    KkRect rect = rect_of(&drawing, state_named(&drawing, "S1500"));
    KkPoint centre = {rect.x + rect.width / 2, rect.y + rect.height / 2};
    CHECK(pixel_at(drawing.diagram, &view, centre) !=
          pixel_at(drawing.diagram, &view, (KkPoint){view.area.x, view.area.y}));
}

TEST(routing_that_one_frame_cannot_afford_is_finished_in_later_ones)
{
    g_autoptr(GString) body = g_string_new("<state name='A'/>");
    for (int i = 0; i < 600; i++)
        g_string_append_printf(body, "<state name='S%d'><branch to='A'/></state>", i);
    g_auto(Drawing) drawing = open_body(body->str);
    KkView view = near_view();
    int frames = 0;
    do
        cairo_surface_destroy(paint(drawing.diagram, &view));
    while (++frames < 1000 && kk_diagram_wants_redraw(drawing.diagram));
    CHECK(frames > 1 && frames < 1000);
}
