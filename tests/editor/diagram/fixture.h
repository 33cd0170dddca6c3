/* What the tests of the diagram share. */
#pragma once

#include "diagram/geometry.h"
#include "support/harness.h"

typedef struct {
    KkMachine *machine;
    KkDiagram *diagram;
} Drawing;

Drawing open_file(const char *path);
/* @body is the inside of a machine that starts at A. */
Drawing open_body(const char *body);
/* States with no positions, in a chain with short loops and a few long jumps. */
Drawing open_chain(guint n_states);
void close_drawing(Drawing *drawing);

KkElement *state_named(const Drawing *drawing, const char *name);
KkElement *branch_of(const Drawing *drawing, const char *name);
/* The first child of the layout that has @tag. */
KkElement *in_layout(const Drawing *drawing, KkTag tag);
KkRect rect_of(const Drawing *drawing, const KkElement *item);
/* Every arrow, and every state that calls. */
GPtrArray *list_links(const KkMachine *machine);

void check_no_overlap(KkDiagram *diagram);
void check_routes_miss_boxes(const Drawing *drawing);

/* A view for editing, at 100%, of the area near the origin. */
KkView near_view(void);
cairo_surface_t *paint(KkDiagram *diagram, const KkView *view);
/* A digest of what paint() gives. */
const char *fingerprint(KkDiagram *diagram, const KkView *view);
/* A red PNG in Base64. */
const char *red_png(int width, int height);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Drawing, close_drawing)
