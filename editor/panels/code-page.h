/* Shows a text of any size in a source view, a page of lines at a time. Lines count from 0. */
#pragma once

#include <gtksourceview/gtksource.h>

enum {
    KK_CODE_PAGE_LINES = 2000
};

typedef struct {
    GtkSourceView *view;
    GtkSourceGutterRenderer *numbers;
    GtkTextTag *highlight;
    guint first_line;
    guint end_line; /* one past the last that is shown */
    guint n_lines;  /* of the whole text */
} KkCodePage;

/* @page must outlive @view. */
void kk_code_page_init(KkCodePage *page, GtkSourceView *view);
void kk_code_page_set_dark(KkCodePage *page, gboolean dark);

/* Changes only what differs from the page before, so that the view stays where it is. */
void kk_code_page_show(KkCodePage *page, const GString *text, guint first_line);
/* In place of any lines that were highlighted before. */
void kk_code_page_highlight(KkCodePage *page, guint first_line, guint end_line);
void kk_code_page_scroll_to(KkCodePage *page, guint line);
