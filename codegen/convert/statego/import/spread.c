#include "convert/statego/import/spread.h"

#include "base/text.h"

#include <math.h>
#include <string.h>

/* StateGo's boxes are usually about 200 apart, which this makes a node and a gap. */
#define STRETCH 1.8

enum {
    GRID = 20,
    COLUMN_GAP = 80,
    /* Within a group, a node has tags beside it for the arrows that come and go. */
    TAGGED_COLUMN_GAP = 160,
    ROW_GAP = 40,
    /* On StateGo's page: boxes nearer than this lie in one column, or in one row. */
    NEAR = 80,
    /* No gap needs to be wider, and this keeps any page within an int. */
    MAX_STEP = 2000,

    /* These follow editor/diagram/rows.c, and a test holds them to it. */
    HEADER_HEIGHT = 42,
    PICTURE_HEIGHT = 96,
    LINE_HEIGHT = 15,
    ROW_MARGIN = 5,
    MAX_CELL_LINES = 3,
    MAX_ARROW_LINES = 2,
    MAX_GROUP_EXITS = 8,
    STICKY_LINE_HEIGHT = 18,
    MAX_STICKY_LINES = 40,
    /* What surely fits on a line, in bytes: a wide character has three, and takes two columns. */
    CELL_LINE_BYTES = 24,
    STICKY_LINE_BYTES = 28,
};

static int
count_lines(const char *text, gsize line_bytes, int most)
{
    int count = 0;
    while (text && *text && count < most) {
        gsize length = strcspn(text, "\n");
        count += (int)MIN(length / line_bytes + 1, (gsize)most);
        text += length + (text[length] != '\0');
    }
    return MIN(count, most);
}

static int
bound_row(const char *text, int most)
{
    return MAX(count_lines(text, CELL_LINE_BYTES, most), 1) * LINE_HEIGHT + ROW_MARGIN;
}

int
kk_bound_state_height(const KkElement *state, gboolean has_picture)
{
    int height = HEADER_HEIGHT + ROW_MARGIN + (has_picture ? PICTURE_HEIGHT : 0);
    if (kk_element_get(state, KK_ATTR_BASE))
        height += bound_row(NULL, 1);
    if (kk_element_get(state, KK_ATTR_CALL))
        height += bound_row(NULL, 1);
    KK_FOR_CHILDREN (child, state) {
        const char *label = kk_element_get(child, KK_ATTR_LABEL);
        if (child->tag == KK_TAG_BRANCH)
            height += bound_row(label ? label : child->text, MAX_ARROW_LINES);
        else if (child->tag != KK_TAG_FIELD)
            height += bound_row(child->text, MAX_CELL_LINES);
    }
    return height;
}

int
kk_bound_group_height(const KkElement *group, guint n_exits)
{
    return HEADER_HEIGHT + 3 * ROW_MARGIN + bound_row(group->text, MAX_CELL_LINES) +
           (int)MIN(n_exits, MAX_GROUP_EXITS) * bound_row(NULL, 1);
}

static int
snap_up(int value)
{
    return (value + GRID - 1) / GRID * GRID;
}

int
kk_choose_sticky_height(const char *text)
{
    int lines = count_lines(text, STICKY_LINE_BYTES, MAX_STICKY_LINES);
    return snap_up(MAX(lines, 2) * STICKY_LINE_HEIGHT + GRID);
}

static int
compare_numbers(double a, double b)
{
    return (a > b) - (a < b);
}

static int
compare_columns(gconstpointer left, gconstpointer right)
{
    const KkPageItem *a = left;
    const KkPageItem *b = right;
    int order = compare_numbers(a->from.x, b->from.x);
    return order != 0 ? order : compare_numbers(a->from.y, b->from.y);
}

static int
compare_rows(gconstpointer left, gconstpointer right)
{
    return compare_numbers(((const KkPageItem *)left)->from.y, ((const KkPageItem *)right)->from.y);
}

static int
step_between(double from, double to, double stretch)
{
    return GRID * (int)round(MIN((to - from) * stretch, MAX_STEP) / GRID);
}

/* Afterwards no two share a point, so any two differ in their column or in their row. */
static void
snap_apart(GArray *array)
{
    KkPageItem *items = (KkPageItem *)array->data;
    for (guint i = 0; i < array->len; i++)
        items[i].from = (KkPagePoint){GRID * round(items[i].from.x / GRID),
                                      GRID * round(items[i].from.y / GRID)};
    g_array_sort(array, compare_columns);
    for (guint i = 1; i < array->len; i++) {
        if (items[i].from.x == items[i - 1].from.x)
            items[i].from.y = MAX(items[i].from.y, items[i - 1].from.y + GRID);
    }
}

static gboolean
is_beside(const KkPageItem *left, const KkPageItem *right)
{
    double down = fabs(right->from.y - left->from.y);
    return down == 0 || (down < NEAR && right->from.x - left->from.x >= NEAR);
}

/* Each column moves right until it clears all that was beside it, and takes the later ones along.
 */
static void
spread_columns(KkPageItem *items, guint count, int pitch)
{
    for (guint first = 0, end = 0; first < count; first = end) {
        const KkPageItem *last = first > 0 ? &items[first - 1] : NULL;
        int x = last ? last->x + step_between(last->from.x, items[first].from.x, STRETCH) : 0;
        for (; end < count && items[end].from.x == items[first].from.x; end++) {
            for (guint i = first; i-- > 0 && items[i].x + pitch > x;) {
                if (is_beside(&items[i], &items[end]))
                    x = items[i].x + pitch;
            }
        }
        for (guint i = first; i < end; i++)
            items[i].x = x;
    }
}

/* Each row moves down until it clears all that is above it. Returns the bottom. */
static int
spread_rows(KkPageItem *items, guint count, int pitch)
{
    int bottom = 0;
    int tallest = 0;
    for (guint first = 0, end = 0; first < count; first = end) {
        const KkPageItem *last = first > 0 ? &items[first - 1] : NULL;
        int y = last ? last->y + step_between(last->from.y, items[first].from.y, 1) : 0;
        for (; end < count && items[end].from.y == items[first].from.y; end++) {
            for (guint i = first; i-- > 0 && items[i].y + tallest + ROW_GAP > y;) {
                if (ABS(items[i].x - items[end].x) < pitch)
                    y = MAX(y, snap_up(items[i].y + items[i].height + ROW_GAP));
            }
        }
        for (guint i = first; i < end; i++) {
            items[i].y = y;
            tallest = MAX(tallest, items[i].height);
            bottom = MAX(bottom, y + items[i].height);
        }
    }
    return snap_up(bottom);
}

int
kk_spread_page(GArray *items, gboolean is_group)
{
    int pitch = KK_PAGE_NODE_WIDTH + (is_group ? TAGGED_COLUMN_GAP : COLUMN_GAP);
    snap_apart(items);
    spread_columns((KkPageItem *)items->data, items->len, pitch);
    g_array_sort(items, compare_rows);
    return spread_rows((KkPageItem *)items->data, items->len, pitch);
}
