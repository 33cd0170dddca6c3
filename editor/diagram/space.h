/* A spatial index: hashed grids, one for each size of rectangle. Adding or moving an entry takes
 * constant time and allocates nothing. */
#pragma once

#include "diagram/geometry.h"

/* The first member of whatever is indexed. Starts as all zero. */
typedef struct KkSpot KkSpot;
struct KkSpot {
    KkRect rect;
    KkSpot *next;
    KkSpot **owner; /* the pointer to this one, or NULL while it is not in the index */
    int level, column, row;
};

typedef struct KkSpace KkSpace;

KkSpace *kk_space_new(guint expected_entries);
void kk_space_free(KkSpace *space);

/* Adds or moves @spot. */
void kk_space_put(KkSpace *space, KkSpot *spot, KkRect rect);

/* Replaces the contents of @found with the entries that overlap @area, in no order. */
void kk_space_find(const KkSpace *space, KkRect area, GPtrArray *found);
/* The same, given the array that holds every spot. For an area of very many cells, a pass over that
 * is quicker than following the buckets. */
void kk_space_find_among(const KkSpace *space, KkRect area, gpointer array, guint count,
                         gsize stride, GPtrArray *found);
/* The same, in the order of their addresses. */
GPtrArray *kk_space_list(const KkSpace *space, KkRect area);
