/* Where arrows leave and arrive. An arrow leaves its row on the side that faces its target, and the
 * arrows that arrive at one side of a box are spread along it. */
#include "diagram/scene.h"

enum {
    MIN_GAP = 40, /* that an arrow needs, to go straight across */
    ARRIVAL_PITCH = 14,
    WIDE_ARRIVAL_PITCH = 24,
    CORNER_ROOM = 8,
    TAG_STEM = 18,
    MAX_TAG_WIDTH = 130,
    /* How far from its two boxes a route is expected to stray, until it is known. */
    EXPECTED_DETOUR = 200,
};

KkArrowStyle
kk_link_get_style(const KkLink *link)
{
    const KkElement *element = link->element;
    if (element->tag == KK_TAG_STATE)
        return KK_ARROW_CALL;
    if (element->tag == KK_TAG_INTERRUPT)
        return kk_element_get(element, KK_ATTR_CALL) ? KK_ARROW_PAUSE : KK_ARROW_INTERRUPT;
    return kk_element_get_flag(element, KK_ATTR_NOWAIT) ? KK_ARROW_NOWAIT : KK_ARROW_BRANCH;
}

const char *
kk_link_get_target_name(const KkElement *link)
{
    const char *callee = kk_element_get(link, KK_ATTR_CALL);
    return callee ? callee : kk_element_get(link, KK_ATTR_TO);
}

void
kk_link_reset(KkDiagram *diagram, KkLink *link)
{
    KkRect from = (link->from ? link->from : link->to)->spot.rect;
    KkRect to = (link->to ? link->to : link->from)->spot.rect;
    kk_space_put(diagram->link_space, &link->spot,
                 kk_rect_grow(kk_rect_join(from, to), EXPECTED_DETOUR));
    diagram->n_routed -= link->is_routed;
    link->is_routed = FALSE;
}

static KkAnchor
find_start(const KkLink *link)
{
    KkRect from = link->from->spot.rect;
    double y = from.y + link->port_y;
    if (link->to && link->to != link->from) {
        KkRect to = link->to->spot.rect;
        if (to.x + to.width / 2 < from.x - MIN_GAP / 2.0)
            return (KkAnchor){{from.x, y}, KK_SIDE_LEFT};
    }
    return (KkAnchor){{kk_rect_right(from), y}, KK_SIDE_RIGHT};
}

static KkSide
choose_end_side(const KkLink *link)
{
    KkRect to = link->to->spot.rect;
    KkPoint port = link->start.point;
    if (link->start.side == KK_SIDE_RIGHT && to.x >= port.x + MIN_GAP / 2.0)
        return KK_SIDE_LEFT;
    /* Right sides are busy with ports, so what comes back prefers the top or the bottom. */
    gboolean is_past =
        link->start.side == KK_SIDE_LEFT || to.x + to.width / 2 > port.x + MIN_GAP / 2.0;
    if (is_past && port.y < to.y - MIN_GAP * 0.75)
        return KK_SIDE_TOP;
    if (is_past && port.y > kk_rect_bottom(to) + MIN_GAP * 0.75)
        return KK_SIDE_BOTTOM;
    return KK_SIDE_RIGHT;
}

/* Along their side, in the order in which they cross one another least. */
static double
rank_arrival(const KkLink *link)
{
    if (!link->from)
        return -INFINITY;
    double y = link->start.point.y;
    if (link->start.side == link->end.side) {
        /* These turn round, so the nearest goes innermost. */
        gboolean is_above = y < link->to->spot.rect.y;
        return is_above ? -1e8 - y : 1e8 - y;
    }
    if (link->end.side == KK_SIDE_LEFT || link->end.side == KK_SIDE_RIGHT)
        return y;
    return (link->end.side == KK_SIDE_TOP) == (link->start.side == KK_SIDE_LEFT) ? y : -y;
}

static int
compare_arrivals(gconstpointer a, gconstpointer b)
{
    const KkLink *first = *(KkLink *const *)a;
    const KkLink *second = *(KkLink *const *)b;
    if (first->end.side != second->end.side)
        return (int)first->end.side - (int)second->end.side;
    if (rank_arrival(first) != rank_arrival(second))
        return rank_arrival(first) < rank_arrival(second) ? -1 : 1;
    return (first > second) - (first < second);
}

static void
spread_across(const KkItem *item, KkLink **links, guint count)
{
    KkRect rect = item->spot.rect;
    double pitch = MIN(WIDE_ARRIVAL_PITCH, (rect.width - 110) / count);
    double x = rect.x + (rect.width - pitch * (count - 1)) / 2;
    double y = links[0]->end.side == KK_SIDE_TOP ? rect.y : kk_rect_bottom(rect);
    for (guint i = 0; i < count; i++)
        links[i]->end.point = (KkPoint){x + i * pitch, y};
}

/* Above the ports, if there is room. */
static void
spread_down(const KkItem *item, KkLink **links, guint count)
{
    KkRect rect = item->spot.rect;
    gboolean has_tags = !links[0]->from;
    double pitch = has_tags ? KK_TAG_HEIGHT + 3 : ARRIVAL_PITCH;
    double bottom = item->first_out ? item->ports_top : rect.height - CORNER_ROOM;
    if (CORNER_ROOM + (count - 1) * (has_tags ? pitch : pitch * 0.7) > bottom)
        bottom = rect.height - CORNER_ROOM;
    if (count > 1)
        pitch = MIN(pitch, (bottom - CORNER_ROOM) / (count - 1));
    double y = rect.y + MIN(KK_FIRST_ARRIVAL, bottom - pitch * (count - 1));
    double x = links[0]->end.side == KK_SIDE_LEFT ? rect.x : kk_rect_right(rect);
    for (guint i = 0; i < count; i++)
        links[i]->end.point = (KkPoint){x, y + i * pitch};
}

static void
anchor_arrivals(KkItem *item)
{
    g_autoptr(GPtrArray) arrivals = g_ptr_array_new();
    for (KkLink *link = item->first_in; link; link = link->next_in) {
        if (link->from)
            link->start = find_start(link);
        link->end.side = link->from ? choose_end_side(link) : KK_SIDE_LEFT;
        g_ptr_array_add(arrivals, link);
    }
    g_ptr_array_sort(arrivals, compare_arrivals);

    KkLink **links = (KkLink **)arrivals->pdata;
    for (guint first = 0, end = 0; first < arrivals->len; first = end) {
        KkSide side = links[first]->end.side;
        while (end < arrivals->len && links[end]->end.side == side)
            end++;
        if (side == KK_SIDE_TOP || side == KK_SIDE_BOTTOM)
            spread_across(item, links + first, end - first);
        else
            spread_down(item, links + first, end - first);
    }
}

void
kk_link_anchor(KkDiagram *diagram, KkLink *link)
{
    if (!link->to) {
        link->start = find_start(link);
        link->end = (KkAnchor){{link->start.point.x + TAG_STEM, link->start.point.y}, KK_SIDE_LEFT};
        return;
    }
    if (link->to->arrivals_epoch != diagram->epoch)
        anchor_arrivals(link->to);
    link->to->arrivals_epoch = diagram->epoch;
    if (!link->from)
        link->start = (KkAnchor){{link->end.point.x - TAG_STEM, link->end.point.y}, KK_SIDE_RIGHT};
}

const char *
kk_link_get_tag_text(const KkLink *link)
{
    const KkElement *state = link->from ? link->target : link->source;
    const char *name =
        state ? kk_element_get(state, KK_ATTR_NAME) : kk_link_get_target_name(link->element);
    return name && *name ? name : "?";
}

KkRect
kk_link_get_tag_rect(const KkLink *link)
{
    const char *text = kk_link_get_tag_text(link);
    double width = ceil(kk_estimate_width(text, strlen(text), KK_FONT_CAPTION)) + 16;
    width = MIN(width, MAX_TAG_WIDTH);
    double x = link->from ? link->end.point.x : link->start.point.x - width;
    return (KkRect){x, link->end.point.y - KK_TAG_HEIGHT / 2.0, width, KK_TAG_HEIGHT};
}
