/* Which seeds a test tries, and where it keeps the files of one that fails. */
#pragma once

#include <glib.h>

typedef struct {
    guint32 first;
    guint32 end; /* one past the last */
} Seeds;

/* RANDOM_COUNT seeds, or else @quick_count, from RANDOM_SEED or else 1. */
Seeds seeds_wanted(guint32 quick_count);

/* A folder under the build folder, which outlives the case. */
const char *seeds_failure_folder(const char *test, guint32 seed);
