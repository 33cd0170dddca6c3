/* Which part of the diagram a widget shows, and how large. Only arithmetic. */
#pragma once

#include "diagram/geometry.h"

typedef struct {
    KkPoint pan; /* where the diagram's origin is in the widget */
    double zoom;
    double width, height; /* of the widget; 0 until it has a size */
} KkViewport;

KkPoint kk_viewport_to_widget(const KkViewport *viewport, KkPoint point);
KkPoint kk_viewport_to_diagram(const KkViewport *viewport, KkPoint point);
KkRect kk_viewport_rect_to_widget(const KkViewport *viewport, KkRect rect);
/* What is visible, in the diagram's coordinates. */
KkRect kk_viewport_get_area(const KkViewport *viewport);

/* Each of these returns the changed viewport. */

KkViewport kk_viewport_pan_by(KkViewport viewport, double dx, double dy);
/* What is under the widget's point @anchor stays there. */
KkViewport kk_viewport_zoom_about(KkViewport viewport, KkPoint anchor, double zoom);
KkViewport kk_viewport_centre_on(KkViewport viewport, KkPoint centre, double zoom);
/* Never enlarges past 100%. */
KkViewport kk_viewport_fit(KkViewport viewport, KkRect rect);
/* Scrolls no further than it must. Of a @rect that is too large, it shows the top left. */
KkViewport kk_viewport_reveal(KkViewport viewport, KkRect rect);

/* The round zoom that follows @zoom, upwards for a positive @direction. */
double kk_viewport_step_zoom(double zoom, int direction);

KkPoint kk_rect_get_middle(KkRect rect);
