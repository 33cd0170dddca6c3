/* Filters, as in [[name|snake]]. */
#pragma once

#include <glib.h>

typedef struct KkFilter KkFilter;
struct KkFilter {
    void (*apply)(const KkFilter *filter, GString *out, const char *text, gsize length);
};

typedef struct {
    const char *name;
    const KkFilter *filter;
} KkNamedFilter;

/* upper, lower, snake, upper-snake, kebab, camel and pascal. Ends with a NULL name. */
extern const KkNamedFilter KK_CASE_FILTERS[];

/* The stem `boss-fight` gives BossFight. NULL if @stem has no name in it. */
char *kk_dup_name_for_file(const char *stem);
