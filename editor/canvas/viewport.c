#include "canvas/viewport.h"

#include <math.h>

#define MIN_ZOOM 0.002
#define MAX_ZOOM 4.0
#define FIT_MARGIN 56.0
#define REVEAL_MARGIN 32.0

/* The pan is used in whole pixels, so that text and thin lines stay sharp. */
KkPoint
kk_viewport_to_widget(const KkViewport *viewport, KkPoint point)
{
    return (KkPoint){point.x * viewport->zoom + round(viewport->pan.x),
                     point.y * viewport->zoom + round(viewport->pan.y)};
}

KkPoint
kk_viewport_to_diagram(const KkViewport *viewport, KkPoint point)
{
    return (KkPoint){(point.x - round(viewport->pan.x)) / viewport->zoom,
                     (point.y - round(viewport->pan.y)) / viewport->zoom};
}

KkRect
kk_viewport_rect_to_widget(const KkViewport *viewport, KkRect rect)
{
    KkPoint corner = kk_viewport_to_widget(viewport, (KkPoint){rect.x, rect.y});
    return (KkRect){corner.x, corner.y, rect.width * viewport->zoom, rect.height * viewport->zoom};
}

KkRect
kk_viewport_get_area(const KkViewport *viewport)
{
    KkPoint corner = kk_viewport_to_diagram(viewport, (KkPoint){0, 0});
    return (KkRect){corner.x, corner.y, viewport->width / viewport->zoom,
                    viewport->height / viewport->zoom};
}

KkViewport
kk_viewport_pan_by(KkViewport viewport, double dx, double dy)
{
    viewport.pan.x += dx;
    viewport.pan.y += dy;
    return viewport;
}

KkViewport
kk_viewport_zoom_about(KkViewport viewport, KkPoint anchor, double zoom)
{
    zoom = CLAMP(zoom, MIN_ZOOM, MAX_ZOOM);
    viewport.pan.x = anchor.x - (anchor.x - viewport.pan.x) * zoom / viewport.zoom;
    viewport.pan.y = anchor.y - (anchor.y - viewport.pan.y) * zoom / viewport.zoom;
    viewport.zoom = zoom;
    return viewport;
}

KkViewport
kk_viewport_centre_on(KkViewport viewport, KkPoint centre, double zoom)
{
    viewport.zoom = CLAMP(zoom, MIN_ZOOM, MAX_ZOOM);
    viewport.pan.x = viewport.width / 2 - centre.x * viewport.zoom;
    viewport.pan.y = viewport.height / 2 - centre.y * viewport.zoom;
    return viewport;
}

static double
zoom_to_fit(double room, double length)
{
    return MAX(room - 2 * FIT_MARGIN, room / 2) / MAX(length, 1);
}

KkViewport
kk_viewport_fit(KkViewport viewport, KkRect rect)
{
    if (rect.width <= 0 && rect.height <= 0)
        return (KkViewport){.zoom = 1, .width = viewport.width, .height = viewport.height};
    double zoom =
        fmin(zoom_to_fit(viewport.width, rect.width), zoom_to_fit(viewport.height, rect.height));
    return kk_viewport_centre_on(viewport, kk_rect_get_middle(rect), MIN(zoom, 1));
}

static double
shift_to_reveal(double start, double length, double room)
{
    gboolean is_inside = start >= 0 && start + length <= room;
    gboolean fills = start <= 0 && start + length >= room;
    if (is_inside || fills)
        return 0;
    if (start < 0 || length > room - 2 * REVEAL_MARGIN)
        return REVEAL_MARGIN - start;
    return room - REVEAL_MARGIN - (start + length);
}

KkViewport
kk_viewport_reveal(KkViewport viewport, KkRect rect)
{
    KkRect shown = kk_viewport_rect_to_widget(&viewport, rect);
    return kk_viewport_pan_by(viewport, shift_to_reveal(shown.x, shown.width, viewport.width),
                              shift_to_reveal(shown.y, shown.height, viewport.height));
}

double
kk_viewport_step_zoom(double zoom, int direction)
{
    static const double steps[] = {MIN_ZOOM, 0.005, 0.01, 0.02, 0.05, 0.1, 0.15, 0.25, 0.33,
                                   0.5,      0.67,  0.8,  1,    1.25, 1.5, 2,    3,    MAX_ZOOM};
    const gsize last = G_N_ELEMENTS(steps) - 1;
    for (gsize i = 0; i <= last; i++) {
        double step = steps[direction > 0 ? i : last - i];
        if (direction > 0 ? step > zoom * 1.02 : step < zoom / 1.02)
            return step;
    }
    return direction > 0 ? MAX_ZOOM : MIN_ZOOM;
}

KkPoint
kk_rect_get_middle(KkRect rect)
{
    return (KkPoint){rect.x + rect.width / 2, rect.y + rect.height / 2};
}
