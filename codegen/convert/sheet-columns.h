/* The columns of a sheet: what each is called, and which value of a state or param it holds. */
#pragma once

#include "model/place.h"

typedef struct {
    KkTag tag;   /* the row's own, or that of a child of its state; KK_TAG_UNKNOWN if ignored */
    int part;    /* a KkAttr or KK_PART_TEXT */
    guint index; /* which of the branches or interrupts, from 0 */
    char *field; /* the name of a field */
} KkColumn;

/* An empty array of KkColumn that frees their fields. */
GArray *kk_columns_new(void);
/* Those that an export of @machine has. @row_tag is KK_TAG_STATE or KK_TAG_PARAM. */
GArray *kk_columns_list(const KkMachine *machine, KkTag row_tag);

char *kk_column_dup_heading(const KkColumn *column);
/* Ignores case, spaces, '-' and '_', except in the name of a field. */
KkColumn kk_column_parse(const char *heading, KkTag row_tag);
/* The heading that an unknown one was probably meant to be, or NULL. */
char *kk_column_dup_suggestion(const char *heading, KkTag row_tag);

/* For each column, the element that has its value: @row itself, a child, or NULL. Free only the
 * array. */
KkElement **kk_columns_dup_holders(const GArray *columns, KkElement *row);
/* The value as a sheet shows it, without the XML's indentation. @holder may be NULL. */
char *kk_column_dup_text(const KkColumn *column, const KkElement *holder);

/* Whether it is the value, min or max of a param. */
static inline gboolean
kk_column_is_typed(const KkColumn *column)
{
    return column->part == KK_ATTR_VALUE || column->part == KK_ATTR_MIN ||
           column->part == KK_ATTR_MAX;
}
