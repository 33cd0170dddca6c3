/* A machine as a drawing: geometry, arrow routes, hit testing and cairo. No GTK; the canvas and
 * `karakuri render` both use it.
 *
 * It shows one level: the top, or the inside of one group. An item is a state, a group or a sticky,
 * and is known by its element. A link is known by its arrow's element, or for a `call` by the
 * calling state's. Coordinates are the file's. The machine may have any errors. */
#pragma once

#include "base/diagnostics.h"
#include "model/machine.h"

#include <cairo.h>

typedef struct {
    double x, y;
} KkPoint;

typedef struct {
    double x, y, width, height;
} KkRect;

/* What positions snap to. */
#define KK_GRID_STEP 20.0

typedef struct KkDiagram KkDiagram;

/* Borrows @machine, and shows its top level. */
KkDiagram *kk_diagram_new(const KkMachine *machine);
void kk_diagram_free(KkDiagram *diagram);

/* Following the machine. */

/* Reads it all again, and shows the inside of @group, or with NULL the top level. An item that the
 * file gives no position keeps the one that it was given before. */
void kk_diagram_rebuild(KkDiagram *diagram, const KkElement *group);
/* Reads one item's text and position again, at a cost that does not grow with the machine. Any
 * other element is ignored. */
void kk_diagram_refresh_item(KkDiagram *diagram, const KkElement *item);
/* Marks the items and arrows that have problems. Nothing is kept of @problems. */
void kk_diagram_set_problems(KkDiagram *diagram, const KkDiagnostics *problems);

/* Previews of a drag. They change only the drawing, until the item is refreshed. */
void kk_diagram_move_item(KkDiagram *diagram, const KkElement *item, KkPoint position);
void kk_diagram_resize_item(KkDiagram *diagram, const KkElement *sticky, double width,
                            double height);

/* Asking. */

/* Of everything; empty if there is nothing. */
KkRect kk_diagram_get_bounds(KkDiagram *diagram);
/* FALSE if @item is not on this level. */
gboolean kk_diagram_get_item_rect(KkDiagram *diagram, const KkElement *item, KkRect *rect);
/* The elements of the items that touch @area, or with NULL of all, in file order. */
GPtrArray *kk_diagram_list_items(KkDiagram *diagram, const KkRect *area);
/* Where @link leaves its node. With a NULL @link, the port from which @state gets a new branch. */
gboolean kk_diagram_get_port(KkDiagram *diagram, const KkElement *state, const KkElement *link,
                             KkPoint *point);
/* Where the head of @link is. */
gboolean kk_diagram_get_link_end(KkDiagram *diagram, const KkElement *link, KkPoint *point);
/* The KkPoints of a line that follows @link closely, or NULL if it is not on this level. */
GArray *kk_diagram_trace_link(KkDiagram *diagram, const KkElement *link);
/* The nearest place on the grid where a new state overlaps nothing. */
KkPoint kk_diagram_find_free_place(KkDiagram *diagram, KkPoint near);

typedef enum {
    KK_HIT_NOTHING,
    KK_HIT_ITEM,      /* `element` is the item */
    KK_HIT_ROW,       /* within `item`: `element` is a cell, a note or an arrow */
    KK_HIT_PORT,      /* `element` is the link that starts here */
    KK_HIT_NEW_PORT,  /* of the state `item` */
    KK_HIT_LINK,      /* `element` is the link */
    KK_HIT_LINK_END,  /* the same, at its head */
    KK_HIT_RESIZE,    /* the corner of the sticky `item` */
    KK_HIT_ELSEWHERE, /* the tag that stands for `element`, a state outside this level */
} KkHitKind;

typedef struct {
    KkHitKind kind;
    const KkElement *item;
    const KkElement *element;
} KkHit;

/* @zoom sets how near the pointer must be, and what is too small to hit. */
KkHit kk_diagram_hit_test(KkDiagram *diagram, KkPoint point, double zoom);

/* Drawing. */

typedef enum {
    KK_THEME_LIGHT,
    KK_THEME_DARK,
} KkTheme;

typedef enum {
    KK_MARK_CURRENT = 1 << 0, /* the state that a running machine is in */
    KK_MARK_ACTIVE = 1 << 1,  /* one below that on its stack */
    KK_MARK_TAKEN = 1 << 2,   /* the link that it took last */
    KK_MARK_BREAKPOINT = 1 << 3,
    KK_MARK_MISSED = 1 << 4, /* no scenario reaches it */
} KkMarks;

typedef struct {
    KkTheme theme;
    KkRect area;          /* what is visible; nothing else is visited */
    double zoom;          /* screen units to one of the diagram's; sets the level of detail */
    gboolean editing;     /* draws the grid, the ports for new arrows and the problems */
    GHashTable *selected; /* a set of items and links, or NULL. Their arrows stand out. */
    const KkElement *selected_call; /* the state whose `call` is selected, or NULL */
    GHashTable *marks;              /* from items and links to their KkMarks, or NULL */
    KkHit hover;
    /* An arrow that is being dragged: a loose wire is drawn from its port, in place of its route.
     */
    struct {
        const KkElement *state; /* NULL if there is none */
        const KkElement *link;  /* NULL for a new one */
        KkPoint end;
        const KkElement *target; /* the item that it would land on, or NULL */
    } wire;
} KkView;

/* Paints the background and the drawing. @cr is already transformed to the diagram's coordinates.
 */
void kk_diagram_draw(KkDiagram *diagram, cairo_t *cr, const KkView *view);
/* While editing, one frame routes only so many arrows. TRUE if the last one left some as plain
 * curves, and another should be drawn. */
gboolean kk_diagram_wants_redraw(KkDiagram *diagram);
/* Only the items' boxes, for a minimap. */
void kk_diagram_draw_overview(KkDiagram *diagram, cairo_t *cr, KkTheme theme);

/* The whole level as SVG, PNG or PDF, by the extension of @path. Atomic. */
gboolean kk_diagram_export(KkDiagram *diagram, const char *path, KkTheme theme,
                           KkDiagnostics *diagnostics);
/* The same, at @scale. A picture that would be too large for its format is made smaller. */
gboolean kk_diagram_export_scaled(KkDiagram *diagram, const char *path, KkTheme theme, double scale,
                                  KkDiagnostics *diagnostics);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KkDiagram, kk_diagram_free)
