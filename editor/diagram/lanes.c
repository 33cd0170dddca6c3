/* Keeps routes that take the same way side by side. The diagram's `lanes` lists the runs that are
 * taken, by the strip of the plane that they lie in, until something moves. */
#include "diagram/route.h"

#define LANE_WIDTH 8.0
#define MIN_SPACING 4.0
#define BOX_MARGIN 7.0
#define MIN_END_RUN 16.0

enum {
    MAX_TRIES = 20,
    EARLY_LANES = 4,
};

typedef struct {
    gboolean is_vertical;
    double across, from, to;
    const KkLink *link;
} Run;

static Run
make_run(const KkLink *link, KkPoint a, KkPoint b)
{
    KkRect rect = kk_rect_between(a, b);
    if (rect.height > rect.width)
        return (Run){TRUE, rect.x, rect.y, kk_rect_bottom(rect), link};
    return (Run){FALSE, rect.y, rect.x, kk_rect_right(rect), link};
}

static gpointer
strip_key(Run run, int offset)
{
    return GINT_TO_POINTER(((int)floor(run.across / LANE_WIDTH) + offset) * 2 + run.is_vertical);
}

static gboolean
is_taken(const KkDiagram *diagram, Run run, double spacing)
{
    for (int offset = -1; offset <= 1; offset++) {
        const GArray *runs = g_hash_table_lookup(diagram->lanes, strip_key(run, offset));
        for (guint i = 0; runs && i < runs->len; i++) {
            const Run *other = &g_array_index(runs, Run, i);
            if (other->link != run.link && fabs(other->across - run.across) < spacing - 0.5 &&
                other->from < run.to + LANE_WIDTH && run.from < other->to + LANE_WIDTH)
                return TRUE;
        }
    }
    return FALSE;
}

static void
take(KkDiagram *diagram, Run run)
{
    GArray *runs = g_hash_table_lookup(diagram->lanes, strip_key(run, 0));
    if (!runs) {
        runs = g_array_new(FALSE, FALSE, sizeof(Run));
        g_hash_table_insert(diagram->lanes, strip_key(run, 0), runs);
    }
    g_array_append_val(runs, run);
}

/* Whether the run from @fixed still goes the same way, and far enough, with its end at @moved. */
static gboolean
keeps_its_way(KkPoint fixed, KkPoint old, KkPoint moved, gboolean is_end)
{
    double before = (old.x - fixed.x) + (old.y - fixed.y);
    double after = (moved.x - fixed.x) + (moved.y - fixed.y);
    return before * after > 0 && (!is_end || fabs(after) >= MIN(MIN_END_RUN, fabs(before)));
}

/* Moves the run from point @i to the next sideways by @offset, if the boxes leave room there and no
 * other run is nearer than @spacing. */
static gboolean
try_lane(KkDiagram *diagram, KkLink *link, guint i, double offset, double spacing)
{
    KkPoint *points = &g_array_index(link->spread, KkPoint, i);
    gboolean is_vertical = make_run(link, points[0], points[1]).is_vertical;
    KkPoint aside = {is_vertical, !is_vertical};
    KkPoint a = kk_point_step(points[0], aside, offset);
    KkPoint b = kk_point_step(points[1], aside, offset);
    if (is_taken(diagram, make_run(link, a, b), spacing))
        return FALSE;
    if (offset == 0)
        return TRUE;

    KkRect band = kk_rect_grow(kk_rect_between(a, b), BOX_MARGIN);
    if (!keeps_its_way(points[-1], points[0], a, i == 1) ||
        !keeps_its_way(points[2], points[1], b, i + 3 == link->spread->len) ||
        kk_rect_overlaps(band, link->from->spot.rect) ||
        kk_rect_overlaps(band, link->to->spot.rect) ||
        !kk_link_can_pass(diagram, link, a, b, BOX_MARGIN) ||
        !kk_link_can_pass(diagram, link, points[0], a, BOX_MARGIN) ||
        !kk_link_can_pass(diagram, link, points[1], b, BOX_MARGIN))
        return FALSE;
    points[0] = a;
    points[1] = b;
    return TRUE;
}

static void
choose_lane(KkDiagram *diagram, KkLink *link, guint i)
{
    /* A head needs a straight stretch behind it, so the last turn is made early if it can be. */
    const KkPoint *points = &g_array_index(link->spread, KkPoint, i);
    KkPoint out = kk_side_direction(link->end.side);
    if (i + 3 == link->spread->len && kk_point_distance(points[1], points[2]) < 2 * MIN_END_RUN)
        for (int lane = 1; lane <= EARLY_LANES; lane++)
            if (try_lane(diagram, link, i, (out.x + out.y) * lane * LANE_WIDTH, LANE_WIDTH))
                return;

    static const double SPACINGS[] = {LANE_WIDTH, MIN_SPACING};
    for (gsize pass = 0; pass < G_N_ELEMENTS(SPACINGS); pass++) {
        for (int try = 0; try < MAX_TRIES; try++) {
            int lane = try % 2 ? (try + 1) / 2 : -try / 2;
            if (try_lane(diagram, link, i, lane * SPACINGS[pass], SPACINGS[pass]))
                return;
        }
    }
}

void
kk_link_spread(KkDiagram *diagram, KkLink *link)
{
    if (diagram->lanes_epoch != diagram->epoch)
        g_hash_table_remove_all(diagram->lanes);
    diagram->lanes_epoch = link->spread_epoch = diagram->epoch;
    g_clear_pointer(&link->spread, g_array_unref);
    link->spread = g_array_copy(link->corners);

    /* The first and last runs are held by their anchors. */
    for (guint i = 1; i + 2 < link->spread->len; i++)
        choose_lane(diagram, link, i);
    const KkPoint *points = (const KkPoint *)link->spread->data;
    for (guint i = 0; i + 1 < link->spread->len; i++)
        take(diagram, make_run(link, points[i], points[i + 1]));
}
