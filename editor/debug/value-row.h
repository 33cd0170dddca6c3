/* A name with a value that may change by itself, and that the user can type or switch.
 *
 * Signals:
 *   "edited" (const KkScalar *)  the user has given a value; a string lasts for the signal */
#pragma once

#include "logic/scalar.h"

#include <gtk/gtk.h>

#define KK_TYPE_VALUE_ROW (kk_value_row_get_type())
G_DECLARE_FINAL_TYPE(KkValueRow, kk_value_row, KK, VALUE_ROW, GtkBox)

/* @help may be NULL. */
KkValueRow *kk_value_row_new(const char *name, const char *help, KkType type);

/* Leaves alone what the user is in the middle of typing. */
void kk_value_row_show(KkValueRow *self, KkScalar value);
/* Takes that as it stands. */
void kk_value_row_commit(KkValueRow *self);
