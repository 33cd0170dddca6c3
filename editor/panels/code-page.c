#include "panels/code-page.h"

#include "syntax/scheme.h"

#include <string.h>

/* GTK lays a line out whole, and would stall on a very long one. */
enum {
    MAX_LINE_BYTES = 1000
};

static const char TARGET_MARK[] = "target";

static GtkTextBuffer *
get_buffer(KkCodePage *page)
{
    return gtk_text_view_get_buffer(GTK_TEXT_VIEW(page->view));
}

static void
number_line(GtkSourceGutterRendererText *numbers, GObject *lines G_GNUC_UNUSED, guint line,
            KkCodePage *page)
{
    char number[16];
    g_snprintf(number, sizeof number, "%u", page->first_line + line + 1);
    gtk_source_gutter_renderer_text_set_text(numbers, number, -1);
}

void
kk_code_page_init(KkCodePage *page, GtkSourceView *view)
{
    *page = (KkCodePage){.view = view, .numbers = gtk_source_gutter_renderer_text_new()};
    GtkTextBuffer *buffer = get_buffer(page);
    GtkTextIter start;
    gtk_text_buffer_get_start_iter(buffer, &start);
    gtk_text_buffer_set_enable_undo(buffer, FALSE);
    gtk_source_buffer_set_highlight_matching_brackets(GTK_SOURCE_BUFFER(buffer), FALSE);
    gtk_text_buffer_create_mark(buffer, TARGET_MARK, &start, TRUE);
    page->highlight = gtk_text_buffer_create_tag(buffer, NULL, NULL);
    g_object_set(page->numbers, "xalign", 1.0, "xpad", 6, NULL);
    g_signal_connect(page->numbers, "query-data", G_CALLBACK(number_line), page);
    gtk_source_gutter_insert(gtk_source_view_get_gutter(view, GTK_TEXT_WINDOW_LEFT), page->numbers,
                             0);
}

void
kk_code_page_set_dark(KkCodePage *page, gboolean dark)
{
    kk_apply_code_scheme(GTK_SOURCE_BUFFER(get_buffer(page)), dark);
    g_object_set(page->highlight, "paragraph-background", dark ? "#243246" : "#e6f0fc", NULL);
}

static gboolean
is_inside_character(char byte)
{
    return ((guchar)byte & 0xc0) == 0x80;
}

static void
append_line(GString *shown, const char *line, gsize length)
{
    gsize kept = MIN(length, MAX_LINE_BYTES);
    while (kept < length && is_inside_character(line[kept]))
        kept--;
    g_string_append_len(shown, line, (gssize)kept);
    if (kept < length)
        g_string_append(shown, "…");
}

static GString *
cut_page(KkCodePage *page, const GString *text, guint first_line)
{
    GString *shown = g_string_new(NULL);
    const char *end = text->str + text->len;
    guint count = 0;
    for (const char *line = text->str; line < end; count++) {
        const char *newline = memchr(line, '\n', (gsize)(end - line));
        gsize length = (gsize)((newline ? newline : end) - line);
        if (count >= first_line && count - first_line < KK_CODE_PAGE_LINES)
            append_line(g_string_append(shown, count > first_line ? "\n" : ""), line, length);
        line += length + 1;
    }
    page->first_line = first_line;
    page->end_line = MIN(first_line + KK_CODE_PAGE_LINES, count);
    page->n_lines = count;
    return shown;
}

static void
replace_text(GtkTextBuffer *buffer, const GString *text)
{
    GtkTextIter start;
    GtkTextIter end;
    gtk_text_buffer_get_bounds(buffer, &start, &end);
    g_autofree char *old = gtk_text_buffer_get_text(buffer, &start, &end, TRUE);
    gsize old_end = strlen(old);
    gsize new_end = text->len;
    gsize same = 0;
    while (same < MIN(old_end, new_end) && old[same] == text->str[same])
        same++;
    while (is_inside_character(old[same]))
        same--;
    for (; MIN(old_end, new_end) > same && old[old_end - 1] == text->str[new_end - 1]; new_end--)
        old_end--;
    for (; is_inside_character(old[old_end]); new_end++)
        old_end++;
    gtk_text_buffer_get_iter_at_offset(buffer, &start, (int)g_utf8_strlen(old, (gssize)same));
    gtk_text_buffer_get_iter_at_offset(buffer, &end, (int)g_utf8_strlen(old, (gssize)old_end));
    gtk_text_buffer_delete(buffer, &start, &end);
    gtk_text_buffer_insert(buffer, &start, text->str + same, (int)(new_end - same));
}

void
kk_code_page_show(KkCodePage *page, const GString *text, guint first_line)
{
    g_autoptr(GString) shown = cut_page(page, text, first_line);
    if (first_line > 0 && first_line >= page->n_lines) {
        kk_code_page_show(page, text, 0);
        return;
    }
    replace_text(get_buffer(page), shown);

    g_autofree char *widest = g_strdup_printf("%04u", page->end_line);
    int width = 0;
    gtk_source_gutter_renderer_text_measure(GTK_SOURCE_GUTTER_RENDERER_TEXT(page->numbers), widest,
                                            &width, NULL);
    gtk_widget_set_size_request(GTK_WIDGET(page->numbers),
                                width + 2 * gtk_source_gutter_renderer_get_xpad(page->numbers), -1);
}

static GtkTextIter
find_line(KkCodePage *page, guint line)
{
    GtkTextIter iter;
    gtk_text_buffer_get_iter_at_line(get_buffer(page), &iter,
                                     (int)(MAX(line, page->first_line) - page->first_line));
    return iter;
}

void
kk_code_page_highlight(KkCodePage *page, guint first_line, guint end_line)
{
    GtkTextIter start;
    GtkTextIter end;
    gtk_text_buffer_get_bounds(get_buffer(page), &start, &end);
    gtk_text_buffer_remove_tag(get_buffer(page), page->highlight, &start, &end);
    start = find_line(page, first_line);
    end = find_line(page, end_line);
    gtk_text_buffer_apply_tag(get_buffer(page), page->highlight, &start, &end);
}

static gboolean
scroll_to_target(gpointer view)
{
    GtkTextMark *target = gtk_text_buffer_get_mark(gtk_text_view_get_buffer(view), TARGET_MARK);
    if (gtk_widget_get_mapped(view))
        gtk_text_view_scroll_to_mark(view, target, 0, TRUE, 1, 0.05);
    return G_SOURCE_REMOVE;
}

void
kk_code_page_scroll_to(KkCodePage *page, guint line)
{
    GtkTextIter iter = find_line(page, line);
    gtk_text_buffer_move_mark_by_name(get_buffer(page), TARGET_MARK, &iter);
    gtk_text_buffer_place_cursor(get_buffer(page), &iter);
    scroll_to_target(page->view);
    /* Again once GTK has measured the lines above it, which moves it. */
    g_idle_add_full(GTK_TEXT_VIEW_PRIORITY_VALIDATE + 1, scroll_to_target, g_object_ref(page->view),
                    g_object_unref);
}
