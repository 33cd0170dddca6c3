/* What a KkDiagram is made of. Private to this folder. */
#pragma once

#include "diagram/space.h"
#include "model/layout.h"

#include <pango/pangocairo.h>

/* Measures, in the diagram's units. Sizes follow from these and from counts of characters, never
 * from fonts, so that they are cheap and the same on every computer. */
enum {
    KK_NODE_WIDTH = 260,
    KK_PADDING = 10,
    KK_CAPTION_END = 62, /* where the code of a cell starts */
    KK_ICON_END = 28,    /* where the text of an arrow's row starts */
    KK_LINE_HEIGHT = 15,
    KK_STICKY_LINE_HEIGHT = 18,
    KK_ROW_GAP = 5,
    KK_PICTURE_HEIGHT = 96,
    KK_FLAG_HEIGHT = 15,   /* of the tab on top of the start */
    KK_FIRST_ARRIVAL = 15, /* how far down its side the first arrow reaches a node */
    KK_TAG_HEIGHT = 17,
    KK_GRIP_SIZE = 16,
};

typedef guint32 KkColor; /* 0xrrggbb */
#define KK_NO_COLOR G_MAXUINT32

typedef enum {
    KK_SHAPE_STATE,
    KK_SHAPE_RETURN,
    KK_SHAPE_END,
    KK_SHAPE_GROUP,
    KK_SHAPE_STICKY,
} KkShape;

typedef enum {
    KK_ARROW_BRANCH,
    KK_ARROW_NOWAIT,
    KK_ARROW_INTERRUPT,
    KK_ARROW_PAUSE,
    KK_ARROW_CALL,
    KK_N_ARROW_STYLES,
} KkArrowStyle;

typedef enum {
    KK_PROBLEM_NONE,
    KK_PROBLEM_WARNING,
    KK_PROBLEM_ERROR,
} KkProblem;

typedef enum {
    KK_FONT_TITLE,
    KK_FONT_TEXT,
    KK_FONT_ASIDE, /* notes, and words that are not the user's */
    KK_FONT_CODE,
    KK_FONT_CAPTION,
    KK_FONT_STICKY,
    KK_N_FONTS,
} KkFont;

typedef struct KkItem KkItem;
typedef struct KkLink KkLink;

/* One paragraph of a node. A cell has one for each of its lines. */
typedef struct {
    const KkElement *element; /* what a click on it means; or NULL */
    KkLink *link;             /* that leaves from it; or NULL */
    const char *caption;      /* untranslated, in the context "cell"; or NULL */
    const char *text;         /* @length bytes of the machine's, or of a translation */
    guint length;
    gboolean has_more; /* the text goes on in lines that are not shown */
    KkFont font;
    int x, y; /* of the text, within the item */
    int n_lines;
    PangoLayout *layout; /* made when first drawn */
} KkRow;

struct KkItem {
    KkSpot spot; /* its box, once it has a position */
    const KkElement *element;
    const KkElement *holder; /* has its position and colour; NULL or unlinked if there is none */
    const KkElement *thumbnail;
    KkShape shape;
    KkColor color;
    gboolean is_start;
    gboolean has_picture;
    guint n_inside; /* a group's states */
    double width, height;
    int header_height;
    int ports_top; /* where the rows of arrows start */
    KkRow *rows;
    guint n_rows;
    KkLink *first_out, *last_out, *first_in;
    guint arrivals_epoch;
    guint reading; /* differs each time that an item is read */

    /* Made when first drawn. */
    gboolean is_dressed;
    PangoLayout *title, *subtitle, *banner;
    int banner_step;
    cairo_surface_t *picture;
};

typedef struct {
    KkPoint point;
    KkSide side;
} KkAnchor;

struct KkLink {
    KkSpot spot; /* holds the route, and every box that had a say in it */
    const KkElement *element;
    const KkElement *source, *target; /* states; the target is NULL if it is missing */
    KkItem *from, *to;                /* one is NULL if that end is shown as a tag */
    KkLink *next_out, *next_in;
    int port_y; /* within @from */
    KkAnchor start, end;

    gboolean is_routed; /* between the two anchors below */
    KkAnchor routed_start, routed_end;
    GArray *corners; /* KkPoints of a route round boxes; NULL for a direct curve */
    GArray *spread;  /* the same, moved off other routes */
    guint spread_epoch;
};

struct KkDiagram {
    const KkMachine *machine;
    const KkElement *group;
    KkLayoutIndex *layout;
    GHashTable *states;     /* all of the machine's, by name in NFC */
    GHashTable *remembered; /* where items without a position were put; see place.c */
    GHashTable *problems;   /* from element to KkProblem */

    KkItem *items; /* in file order */
    KkLink *links;
    guint n_items, n_links;
    GHashTable *item_of, *link_of; /* by element */
    KkSpace *item_space, *link_space;
    GPtrArray *nearby; /* scratch for searches of those */
    GArray *new_rows;  /* scratch for reading an item */

    guint n_readings;
    guint n_routed;    /* links that have `is_routed` */
    guint epoch;       /* changes whenever an arrow might have to move */
    GHashTable *lanes; /* see lanes.c */
    guint lanes_epoch;
    gint64 effort_left; /* for routing, in this frame */
    gboolean wants_redraw;

    PangoContext *pango; /* made when first drawn */
    GHashTable *captions;
    KkTheme dressed_theme;
    guint n_dressed;
};

static inline KkItem *
kk_diagram_find_item(const KkDiagram *diagram, const KkElement *element)
{
    return g_hash_table_lookup(diagram->item_of, element);
}

static inline KkLink *
kk_diagram_find_link(const KkDiagram *diagram, const KkElement *element)
{
    return g_hash_table_lookup(diagram->link_of, element);
}

/* For a child of <layout>, or NULL. An undo may have unlinked it, or the whole layout. */
static inline gboolean
kk_element_is_in_use(const KkElement *element)
{
    return element && element->parent && element->parent->parent;
}

static inline int
kk_row_get_height(const KkRow *row)
{
    return row->n_lines * KK_LINE_HEIGHT;
}

/* Where the port for a new branch is, if the shape is KK_SHAPE_STATE. */
static inline KkPoint
kk_item_get_new_port(const KkItem *item)
{
    return (KkPoint){kk_rect_right(item->spot.rect) - 24, kk_rect_bottom(item->spot.rect)};
}

/* diagram.c */

KkProblem kk_diagram_get_problem(const KkDiagram *diagram, const KkElement *element);

/* rows.c */

/* Reads all of @item but its position. */
void kk_item_read(KkDiagram *diagram, KkItem *item);
void kk_item_set_sticky_size(KkItem *item, double width, double height);
/* Frees what drawing it has made. */
void kk_item_undress(KkItem *item);
/* Its label, or else its name. */
const char *kk_element_get_title(const KkElement *element);
/* About how wide @length bytes of @text are. */
double kk_estimate_width(const char *text, gsize length, KkFont font);

/* picture.c */

/* Judges by its first bytes. */
gboolean kk_thumbnail_is_plausible(const KkElement *thumbnail);
/* NULL if it is damaged. */
cairo_surface_t *kk_thumbnail_decode(const KkElement *thumbnail);

/* place.c */

/* The position that the file gives @item, or else the one that it was given before. */
gboolean kk_item_find_position(KkDiagram *diagram, const KkItem *item, KkPoint *position);
/* Puts every item into the spatial index. */
void kk_diagram_place_items(KkDiagram *diagram);

/* anchors.c */

KkArrowStyle kk_link_get_style(const KkLink *link);
/* The name that the arrow or call gives as its target, or NULL. */
const char *kk_link_get_target_name(const KkElement *link);
/* Puts @link into the spatial index, by where its items are, and forgets its route. */
void kk_link_reset(KkDiagram *diagram, KkLink *link);
/* Brings `start` and `end` up to date. */
void kk_link_anchor(KkDiagram *diagram, KkLink *link);
/* For an anchored link that lacks an item at one end: the tag that stands there. */
const char *kk_link_get_tag_text(const KkLink *link);
KkRect kk_link_get_tag_rect(const KkLink *link);

static inline gboolean
kk_link_has_tag(const KkLink *link)
{
    return !link->from || !link->to;
}
