/* The controls for a phrase, laid out to read as sentences. They are made anew after each edit.
 *
 * Each control activates "picker.use" with its index in the list of controls. */
#pragma once

#include "phrase/phrase.h"

#include <gtk/gtk.h>

typedef enum {
    KK_ROLE_TYPE,
    KK_ROLE_CHANGE,
    KK_ROLE_ADD,
    KK_ROLE_AND,
    KK_ROLE_OR,
    KK_ROLE_OPPOSITE,
    KK_ROLE_UP,
    KK_ROLE_DOWN,
    KK_ROLE_REMOVE,
} KkControlRole;

typedef struct {
    GtkWidget *widget;
    KkControlRole role;
    guint piece; /* its number */
} KkControl;

/* Appends to @controls, of KkControl. */
GtkWidget *kk_picker_sheet_new(const KkPhrase *phrase, GArray *controls);
