/* The drawing as a file. */
#include "base/output.h"
#include "diagram/route.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>

#define MARGIN 40.0
#define PNG_SCALE 2.0
#define MAX_PNG_PIXELS 40e6

typedef enum {
    FORMAT_SVG,
    FORMAT_PNG,
    FORMAT_PDF,
    N_FORMATS,
} Format;

/* The longest sides are what cairo's numbers, image viewers and PDF readers take. */
static const struct {
    const char *extension;
    double max_side;
} FORMATS[N_FORMATS] = {{".svg", 1e6}, {".png", 16000}, {".pdf", 14400}};

static Format
find_format(const char *path)
{
    const char *extension = strrchr(path, '.');
    Format format = 0;
    while (format < N_FORMATS &&
           !(extension && g_ascii_strcasecmp(extension, FORMATS[format].extension) == 0))
        format++;
    return format;
}

static KkRect
measure_page(KkDiagram *diagram)
{
    KkRect page = kk_diagram_get_bounds(diagram);
    kk_diagram_limit_routing(diagram, FALSE);
    for (guint i = 0; i < diagram->n_links; i++) {
        kk_link_route(diagram, &diagram->links[i]);
        page = kk_rect_join(page, kk_link_get_extent(&diagram->links[i]));
    }
    page = kk_rect_grow(page, MARGIN);
    return kk_rect_between((KkPoint){floor(page.x), floor(page.y)},
                           (KkPoint){ceil(kk_rect_right(page)), ceil(kk_rect_bottom(page))});
}

static cairo_status_t
append_bytes(void *bytes, const unsigned char *data, unsigned int length)
{
    g_string_append_len(bytes, (const char *)data, length);
    return CAIRO_STATUS_SUCCESS;
}

static cairo_surface_t *
create_surface(Format format, double width, double height, GString *bytes)
{
    if (format == FORMAT_PNG)
        return cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)width, (int)height);
    if (format == FORMAT_PDF)
        return cairo_pdf_surface_create_for_stream(append_bytes, bytes, width, height);
    cairo_surface_t *svg = cairo_svg_surface_create_for_stream(append_bytes, bytes, width, height);
    cairo_svg_surface_set_document_unit(svg, CAIRO_SVG_UNIT_PX);
    return svg;
}

static cairo_status_t
render(KkDiagram *diagram, Format format, KkTheme theme, double scale, GString *bytes)
{
    KkRect page = measure_page(diagram);
    scale = MIN(scale, FORMATS[format].max_side / MAX(page.width, page.height));
    if (format == FORMAT_PNG)
        scale = MIN(scale, sqrt(MAX_PNG_PIXELS / (page.width * page.height)));
    cairo_surface_t *surface = create_surface(format, MAX(round(page.width * scale), 1),
                                              MAX(round(page.height * scale), 1), bytes);
    cairo_t *cr = cairo_create(surface);
    cairo_scale(cr, scale, scale);
    cairo_translate(cr, -page.x, -page.y);
    /* The reader of a vector format can zoom in, so it keeps every detail. */
    KkView view = {.theme = theme, .area = page, .zoom = format == FORMAT_PNG ? scale : 1};
    kk_diagram_draw(diagram, cr, &view);
    cairo_status_t status = cairo_status(cr);
    cairo_destroy(cr);

    if (!status && format == FORMAT_PNG)
        status = cairo_surface_write_to_png_stream(surface, append_bytes, bytes);
    cairo_surface_finish(surface);
    if (!status)
        status = cairo_surface_status(surface);
    cairo_surface_destroy(surface);
    return status;
}

gboolean
kk_diagram_export_scaled(KkDiagram *diagram, const char *path, KkTheme theme, double scale,
                         KkDiagnostics *diagnostics)
{
    if (find_format(path) == N_FORMATS) {
        kk_error_in_file(diagnostics, path, _("the name must end in .svg, .png or .pdf"));
        return FALSE;
    }
    g_autoptr(GString) bytes = g_string_new(NULL);
    cairo_status_t status = render(diagram, find_format(path), theme, scale, bytes);
    if (status) {
        kk_error_in_file(diagnostics, path, _("cannot draw the picture: %s"),
                         cairo_status_to_string(status));
        return FALSE;
    }
    return kk_write_file(path, bytes->str, bytes->len, diagnostics);
}

gboolean
kk_diagram_export(KkDiagram *diagram, const char *path, KkTheme theme, KkDiagnostics *diagnostics)
{
    double scale = find_format(path) == FORMAT_PNG ? PNG_SCALE : 1;
    return kk_diagram_export_scaled(diagram, path, theme, scale, diagnostics);
}
