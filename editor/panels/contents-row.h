/* One row of the sidebar's list: the heading of a section, or something in the machine. */
#pragma once

#include "model/machine.h"

#include <gtk/gtk.h>

typedef struct {
    KkTag tag;
    const char *icon;
    const char *title; /* these three are still to be translated */
    const char *explanation;
    const char *add_label;
} KkSection;

enum {
    KK_N_SECTIONS = 6
};

extern const KkSection KK_SECTIONS[KK_N_SECTIONS];

/* In rising order of weight. */
typedef enum {
    KK_MARK_NONE,
    KK_MARK_WARNING,
    KK_MARK_ERROR,
} KkMark;

/* A heading's buttons activate "contents.fold" and "contents.add" with the section's index. */
GtkWidget *kk_contents_row_new(void);
void kk_contents_row_show_heading(GtkWidget *widget, guint section, guint count, gboolean folded,
                                  KkMark mark);
/* The machine, a state or a declaration. */
void kk_contents_row_show_element(GtkWidget *widget, const KkElement *element, gboolean is_start,
                                  KkMark mark);
