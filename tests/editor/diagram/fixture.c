#include "fixture.h"

#include "model/load.h"

Drawing
open_file(const char *path)
{
    g_autoptr(KkDiagnostics) diagnostics = kk_diagnostics_new();
    KkMachine *machine = kk_machine_load(path, diagnostics);
    REQUIRE(machine);
    return (Drawing){machine, kk_diagram_new(machine)};
}

Drawing
open_body(const char *body)
{
    write_file("m.ksm", format_text("<machine format='1' name='M' start='A'>%s</machine>", body));
    return open_file("m.ksm");
}

Drawing
open_chain(guint n_states)
{
    g_autoptr(GString) body = g_string_new("<state name='A'><branch to='S1'/></state>");
    for (guint i = 1; i < n_states; i++) {
        g_string_append_printf(body, "<state name='S%u'><wait>ticks > %u</wait>", i, i);
        if (i % 3 == 0)
            g_string_append_printf(body, "<branch to='S%u'>ticks > 1</branch>", i - 2);
        if (i % 50 == 0)
            g_string_append_printf(body, "<branch to='S%u'>ticks > 2</branch>",
                                   1 + i * 7919 % (n_states - 1));
        g_string_append_printf(body, "<branch to='S%u'/></state>", i % (n_states - 1) + 1);
    }
    return open_body(body->str);
}

void
close_drawing(Drawing *drawing)
{
    kk_diagram_free(drawing->diagram);
    kk_machine_free(drawing->machine);
}

KkElement *
state_named(const Drawing *drawing, const char *name)
{
    KkElement *state = kk_element_find_child(drawing->machine->root, KK_TAG_STATE);
    while (state && g_strcmp0(kk_element_get(state, KK_ATTR_NAME), name) != 0)
        state = kk_element_find_next(state, KK_TAG_STATE);
    REQUIRE(state);
    return state;
}

KkElement *
branch_of(const Drawing *drawing, const char *name)
{
    return kk_element_find_child(state_named(drawing, name), KK_TAG_BRANCH);
}

KkElement *
in_layout(const Drawing *drawing, KkTag tag)
{
    return kk_element_find_child(kk_element_find_child(drawing->machine->root, KK_TAG_LAYOUT), tag);
}

KkRect
rect_of(const Drawing *drawing, const KkElement *item)
{
    KkRect rect = {0};
    REQUIRE(kk_diagram_get_item_rect(drawing->diagram, item, &rect));
    return rect;
}

GPtrArray *
list_links(const KkMachine *machine)
{
    GPtrArray *links = g_ptr_array_new();
    KK_FOR_TAGGED (state, machine->root, KK_TAG_STATE) {
        if (kk_element_get(state, KK_ATTR_CALL))
            g_ptr_array_add(links, state);
        KK_FOR_CHILDREN (child, state)
            if (kk_tag_is_arrow(child->tag))
                g_ptr_array_add(links, child);
    }
    return links;
}

/* The checks below compare with every box, so that they do not rely on the spatial index. */
static GArray *
list_rects(KkDiagram *diagram)
{
    g_autoptr(GPtrArray) items = kk_diagram_list_items(diagram, NULL);
    GArray *rects = g_array_new(FALSE, TRUE, sizeof(KkRect));
    g_array_set_size(rects, items->len);
    for (guint i = 0; i < items->len; i++)
        kk_diagram_get_item_rect(diagram, items->pdata[i], &g_array_index(rects, KkRect, i));
    return rects;
}

void
check_no_overlap(KkDiagram *diagram)
{
    g_autoptr(GArray) rects = list_rects(diagram);
    guint overlaps = 0;
    for (guint i = 0; i < rects->len; i++)
        for (guint j = 0; j < i; j++)
            overlaps +=
                kk_rect_overlaps(g_array_index(rects, KkRect, i), g_array_index(rects, KkRect, j));
    CHECK(rects->len > 0);
    CHECK_INT(overlaps, 0);
}

static gboolean
line_enters(KkPoint a, KkPoint b, KkRect rect)
{
    if (!kk_rect_overlaps(kk_rect_between(a, b), rect))
        return FALSE;
    int count = (int)kk_point_distance(a, b) + 1;
    for (int i = 0; i <= count; i++)
        if (kk_rect_holds(rect, kk_point_mix(a, b, (double)i / count)))
            return TRUE;
    return FALSE;
}

void
check_routes_miss_boxes(const Drawing *drawing)
{
    g_autoptr(GArray) rects = list_rects(drawing->diagram);
    g_autoptr(GPtrArray) links = list_links(drawing->machine);
    for (guint i = 0; i < links->len; i++) {
        g_autoptr(GArray) line = kk_diagram_trace_link(drawing->diagram, links->pdata[i]);
        gboolean enters = FALSE;
        for (guint j = 1; line && j < line->len; j++)
            for (guint k = 0; k < rects->len && !enters; k++)
                enters = line_enters(g_array_index(line, KkPoint, j - 1),
                                     g_array_index(line, KkPoint, j),
                                     kk_rect_grow(g_array_index(rects, KkRect, k), -0.1));
        CHECK(!enters);
    }
}

KkView
near_view(void)
{
    return (KkView){.area = {-100, -100, 1200, 900}, .zoom = 1, .editing = TRUE};
}

cairo_surface_t *
paint(KkDiagram *diagram, const KkView *view)
{
    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)(view->area.width * view->zoom),
                                   (int)(view->area.height * view->zoom));
    cairo_t *cr = cairo_create(image);
    cairo_scale(cr, view->zoom, view->zoom);
    cairo_translate(cr, -view->area.x, -view->area.y);
    kk_diagram_draw(diagram, cr, view);
    CHECK_INT(cairo_status(cr), CAIRO_STATUS_SUCCESS);
    cairo_destroy(cr);
    cairo_surface_flush(image);
    return image;
}

const char *
fingerprint(KkDiagram *diagram, const KkView *view)
{
    cairo_surface_t *image = paint(diagram, view);
    g_autofree char *digest = g_compute_checksum_for_data(
        G_CHECKSUM_MD5, cairo_image_surface_get_data(image),
        (gsize)cairo_image_surface_get_stride(image) * cairo_image_surface_get_height(image));
    cairo_surface_destroy(image);
    return format_text("%s", digest);
}

const char *
red_png(int width, int height)
{
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
    cairo_t *cr = cairo_create(image);
    cairo_set_source_rgb(cr, 1, 0, 0);
    cairo_paint(cr);
    cairo_destroy(cr);
    cairo_surface_write_to_png(image, "red.png");
    cairo_surface_destroy(image);

    g_autofree char *bytes = NULL;
    gsize length = 0;
    REQUIRE(g_file_get_contents("red.png", &bytes, &length, NULL));
    g_autofree char *text = g_base64_encode((const guchar *)bytes, length);
    return format_text("%s", text);
}
