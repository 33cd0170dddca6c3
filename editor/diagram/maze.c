/* A* along the lines that run beside nearby boxes. The lines are found as the search reaches them,
 * so its cost follows the length of the route, and not the size of the machine. */
#include "diagram/route.h"

#define SIGHT 200.0
#define BEND_COST 60.0
/* Beyond this distance, a good route soon is better than the best one late. */
#define LONG_WAY 1500.0
#define HASTE 1.6

enum {
    MAX_STEPS = 12000
};

typedef struct Step Step;
struct Step {
    KkPoint point;
    KkSide heading;
    double cost;
    double promise; /* the cost, and a guess at the rest */
    const Step *previous;
    guint serial;
};

typedef struct {
    KkDiagram *diagram;
    const KkLink *link;
    double margin;
    KkPoint goal;
    KkSide last_heading;
    double haste;
    KkArena *arena;
    GPtrArray *open;  /* a binary heap, by promise */
    GHashTable *best; /* the cheapest Step for each point and heading */
    GArray *walls;    /* the KkRects in sight, with their margins */
    guint n_made;
} Maze;

static guint
hash_step(gconstpointer data)
{
    const Step *step = data;
    return (guint)(gint64)step->point.x * 7919U + (guint)(gint64)step->point.y * 104729U +
           step->heading;
}

static gboolean
equal_steps(gconstpointer a, gconstpointer b)
{
    const Step *first = a;
    const Step *second = b;
    return first->heading == second->heading && kk_point_equal(first->point, second->point);
}

static gboolean
comes_first(const Step *a, const Step *b)
{
    return a->promise != b->promise ? a->promise < b->promise : a->serial > b->serial;
}

static void
push(GPtrArray *heap, Step *step)
{
    guint at = heap->len;
    g_ptr_array_add(heap, step);
    for (; at > 0 && comes_first(step, heap->pdata[(at - 1) / 2]); at = (at - 1) / 2)
        heap->pdata[at] = heap->pdata[(at - 1) / 2];
    heap->pdata[at] = step;
}

static const Step *
pop(GPtrArray *heap)
{
    const Step *first = heap->pdata[0];
    Step *last = g_ptr_array_steal_index_fast(heap, heap->len - 1);
    guint at = 0;
    for (guint child = 1; child < heap->len; at = child, child = 2 * at + 1) {
        child += child + 1 < heap->len && comes_first(heap->pdata[child + 1], heap->pdata[child]);
        if (!comes_first(heap->pdata[child], last))
            break;
        heap->pdata[at] = heap->pdata[child];
    }
    if (heap->len > 0)
        heap->pdata[at] = last;
    return first;
}

static void
offer(Maze *maze, const Step *previous, KkPoint point, KkSide heading, double cost)
{
    Step step = {point, heading, cost, 0, previous, maze->n_made++};
    const Step *known = g_hash_table_lookup(maze->best, &step);
    if (known && known->cost <= cost + (maze->haste > 1 ? LONG_WAY : 0))
        return;
    KkRect rest = kk_rect_between(point, maze->goal);
    gboolean must_bend = heading != maze->last_heading || (heading % 2 ? rest.width : rest.height);
    step.promise = cost + maze->haste * (rest.width + rest.height) + (must_bend ? BEND_COST : 0);
    Step *kept = kk_arena_alloc(maze->arena, sizeof step);
    *kept = step;
    g_hash_table_add(maze->best, kept);
    push(maze->open, kept);
}

static void
look_around(Maze *maze, KkPoint point, KkRect *searched)
{
    KkRect area = kk_rect_around(point, SIGHT + maze->margin + 1);
    GPtrArray *nearby = maze->diagram->nearby;
    *searched = kk_rect_join(*searched, area);
    maze->diagram->effort_left--;
    kk_space_find(maze->diagram->item_space, area, nearby);
    g_array_set_size(maze->walls, 0);
    for (guint i = 0; i < nearby->len; i++) {
        const KkItem *item = nearby->pdata[i];
        KkRect wall = kk_rect_grow(item->spot.rect, maze->margin);
        if (kk_link_avoids(maze->link, item))
            g_array_append_val(maze->walls, wall);
    }
}

static gboolean
is_walled(const Maze *maze, KkPoint a, KkPoint b)
{
    /* A route runs along the edges of walls, which rounding must not close. */
    for (guint i = 0; i < maze->walls->len; i++)
        if (kk_rect_overlaps(kk_rect_grow(g_array_index(maze->walls, KkRect, i), -0.01),
                             kk_rect_between(a, b)))
            return TRUE;
    return FALSE;
}

/* The next point ahead at which a turn could make sense. */
static KkPoint
find_next_stop(const Maze *maze, KkPoint from, KkSide heading)
{
    gboolean is_vertical = heading % 2;
    double sign = heading <= KK_SIDE_BOTTOM ? 1 : -1;
    double here = sign * (is_vertical ? from.y : from.x);
    double next = (floor(here / SIGHT) + 1) * SIGHT;
    double goal = sign * (is_vertical ? maze->goal.y : maze->goal.x);
    for (guint i = 0; i < maze->walls->len; i++) {
        KkRect wall = g_array_index(maze->walls, KkRect, i);
        double edges[] = {is_vertical ? wall.y : wall.x,
                          is_vertical ? kk_rect_bottom(wall) : kk_rect_right(wall)};
        for (gsize edge = 0; edge < G_N_ELEMENTS(edges); edge++)
            if (sign * edges[edge] > here)
                next = MIN(next, sign * edges[edge]);
    }
    if (goal > here)
        next = MIN(next, goal);
    return is_vertical ? (KkPoint){from.x, sign * next} : (KkPoint){sign * next, from.y};
}

static void
go_on_from(Maze *maze, const Step *step)
{
    for (KkSide heading = 0; heading < KK_N_SIDES; heading++) {
        if (heading == kk_side_opposite(step->heading))
            continue;
        KkPoint stop = find_next_stop(maze, step->point, heading);
        double length = fabs(stop.x - step->point.x) + fabs(stop.y - step->point.y);
        if (!is_walled(maze, step->point, stop))
            offer(maze, step, stop, heading,
                  step->cost + length + (heading == step->heading ? 0 : BEND_COST));
    }
}

static GArray *
list_corners(const Maze *maze, const Step *last)
{
    GArray *corners = g_array_new(FALSE, FALSE, sizeof(KkPoint));
    g_array_append_val(corners, maze->link->end.point);
    KkSide heading = maze->last_heading;
    for (const Step *step = last; step; step = step->previous) {
        if (step->heading != heading)
            g_array_prepend_val(corners, step->point);
        heading = step->heading;
    }
    g_array_prepend_val(corners, maze->link->start.point);
    return corners;
}

static GArray *
search(Maze *maze, KkPoint start, KkRect *searched)
{
    look_around(maze, maze->goal, searched);
    if (is_walled(maze, maze->goal, maze->goal))
        return NULL;
    offer(maze, NULL, start, maze->link->start.side, 0);
    for (int count = 0; count < MAX_STEPS && maze->open->len > 0; count++) {
        const Step *step = pop(maze->open);
        if (kk_point_equal(step->point, maze->goal) && step->heading != maze->link->end.side)
            return list_corners(maze, step);
        if (g_hash_table_lookup(maze->best, step) != step)
            continue;
        look_around(maze, step->point, searched);
        go_on_from(maze, step);
    }
    return NULL;
}

GArray *
kk_link_find_way(KkDiagram *diagram, const KkLink *link, double margin, KkRect *searched)
{
    KkPoint start = kk_point_step(link->start.point, kk_side_direction(link->start.side), margin);
    KkPoint goal = kk_point_step(link->end.point, kk_side_direction(link->end.side), margin);
    g_autoptr(GPtrArray) open = g_ptr_array_new();
    g_autoptr(GHashTable) best = g_hash_table_new(hash_step, equal_steps);
    g_autoptr(GArray) walls = g_array_new(FALSE, FALSE, sizeof(KkRect));
    Maze maze = {
        .diagram = diagram,
        .link = link,
        .margin = margin,
        .goal = goal,
        .last_heading = kk_side_opposite(link->end.side),
        .haste = kk_point_distance(start, goal) > LONG_WAY ? HASTE : 1,
        .arena = kk_arena_new(),
        .open = open,
        .best = best,
        .walls = walls,
    };
    GArray *corners = search(&maze, start, searched);
    kk_arena_free(maze.arena);
    return corners;
}
