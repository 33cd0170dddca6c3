#include "diagram/space.h"

enum {
    N_LEVELS = 10,
    SMALLEST_CELL = 320,
    MIN_BUCKETS = 64,
};

struct KkSpace {
    KkSpot **buckets;
    guint n_buckets; /* a power of two */
    guint counts[N_LEVELS];
};

KkSpace *
kk_space_new(guint expected_entries)
{
    KkSpace *space = g_new0(KkSpace, 1);
    space->n_buckets = 1U << g_bit_storage(MAX(expected_entries, MIN_BUCKETS));
    space->buckets = g_new0(KkSpot *, space->n_buckets);
    return space;
}

void
kk_space_free(KkSpace *space)
{
    g_free(space->buckets);
    g_free(space);
}

static double
cell_size(int level)
{
    return (double)SMALLEST_CELL * (1U << (2 * level));
}

static int
cell_of(double coordinate, int level)
{
    return (int)floor(CLAMP(coordinate, -1e10, 1e10) / cell_size(level));
}

static KkSpot **
bucket_of(const KkSpace *space, int level, int column, int row)
{
    guint hash = (guint)column * 0x9E3779B1U + (guint)row * 0x85EBCA77U + (guint)level * 977U;
    return &space->buckets[(hash ^ hash >> 15) & (space->n_buckets - 1)];
}

void
kk_space_put(KkSpace *space, KkSpot *spot, KkRect rect)
{
    if (spot->owner) {
        *spot->owner = spot->next;
        if (spot->next)
            spot->next->owner = spot->owner;
        space->counts[spot->level]--;
    }
    /* An entry is kept in the cell of its top left corner, and is no larger than a cell. */
    int level = 0;
    while (level < N_LEVELS - 1 && MAX(rect.width, rect.height) > cell_size(level))
        level++;
    *spot = (KkSpot){rect, NULL, NULL, level, cell_of(rect.x, level), cell_of(rect.y, level)};
    spot->owner = bucket_of(space, level, spot->column, spot->row);
    spot->next = *spot->owner;
    if (spot->next)
        spot->next->owner = &spot->next;
    *spot->owner = spot;
    space->counts[level]++;
}

/* FALSE if @area has more cells than there are buckets. */
static gboolean
find_on_level(const KkSpace *space, int level, KkRect area, GPtrArray *found)
{
    int left = cell_of(area.x, level) - 1;
    int top = cell_of(area.y, level) - 1;
    int right = cell_of(kk_rect_right(area), level);
    int bottom = cell_of(kk_rect_bottom(area), level);
    if ((right - left + 1.0) * (bottom - top + 1.0) > space->n_buckets)
        return FALSE;
    for (int row = top; row <= bottom; row++)
        for (int column = left; column <= right; column++)
            for (KkSpot *spot = *bucket_of(space, level, column, row); spot; spot = spot->next)
                if (spot->level == level && spot->column == column && spot->row == row &&
                    kk_rect_overlaps(spot->rect, area))
                    g_ptr_array_add(found, spot);
    return TRUE;
}

void
kk_space_find(const KkSpace *space, KkRect area, GPtrArray *found)
{
    g_ptr_array_set_size(found, 0);
    int level = 0;
    while (level < N_LEVELS && (!space->counts[level] || find_on_level(space, level, area, found)))
        level++;
    if (level == N_LEVELS)
        return;

    g_ptr_array_set_size(found, 0);
    for (guint i = 0; i < space->n_buckets; i++)
        for (KkSpot *spot = space->buckets[i]; spot; spot = spot->next)
            if (kk_rect_overlaps(spot->rect, area))
                g_ptr_array_add(found, spot);
}

void
kk_space_find_among(const KkSpace *space, KkRect area, gpointer array, guint count, gsize stride,
                    GPtrArray *found)
{
    if (area.width * area.height < (double)count * cell_size(0) * cell_size(0) / 4) {
        kk_space_find(space, area, found);
        return;
    }
    g_ptr_array_set_size(found, 0);
    for (guint i = 0; i < count; i++) {
        KkSpot *spot = (KkSpot *)(gpointer)((char *)array + i * stride);
        if (spot->owner && kk_rect_overlaps(spot->rect, area))
            g_ptr_array_add(found, spot);
    }
}

static int
compare_addresses(gconstpointer a, gconstpointer b)
{
    const KkSpot *first = *(KkSpot *const *)a;
    const KkSpot *second = *(KkSpot *const *)b;
    return (first > second) - (first < second);
}

GPtrArray *
kk_space_list(const KkSpace *space, KkRect area)
{
    GPtrArray *found = g_ptr_array_new();
    kk_space_find(space, area, found);
    g_ptr_array_sort(found, compare_addresses);
    return found;
}
