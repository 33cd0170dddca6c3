/* Small random choices, and the awkward words under words/.
 *
 * C leaves the order of arguments open. So that a seed means the same under every compiler, no
 * call has two arguments that draw. */
#pragma once

#include <glib.h>

static inline gboolean
draw_chance(GRand *rand, int percent)
{
    return g_rand_int_range(rand, 0, 100) < percent;
}

/* Both ends are included. */
static inline int
draw_between(GRand *rand, int low, int high)
{
    return g_rand_int_range(rand, low, high + 1);
}

static inline guint
draw_index(GRand *rand, gsize length)
{
    return (guint)g_rand_int_range(rand, 0, (gint32)length);
}

#define DRAW_FROM(rand, array) ((array)[draw_index(rand, G_N_ELEMENTS(array))])

/* NULL if @items is empty. */
gpointer draw_item(GRand *rand, const GPtrArray *items);
void draw_shuffle(GRand *rand, GPtrArray *items);

/* A name that a designer would choose. */
const char *draw_plain_name(GRand *rand);
/* A name that some language reserves, or cannot spell. */
const char *draw_awkward_name(GRand *rand);
/* All of those, no two the same in NFC. Free only the array. */
GPtrArray *list_awkward_names(void);
/* A name that a change of case or an affix could confuse with @name. */
char *draw_similar_name(GRand *rand, const char *name);

/* Text that tries to leave its comment or its quotes. It may span lines. */
char *draw_awkward_text(GRand *rand);
