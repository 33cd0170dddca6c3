#include "sidebar.h"

#include "game/words.h"
#include "labels.h"
#include "scores.h"

struct _DfSidebar {
    GtkBox parent;
    GtkGrid *standings;
    GtkTextView *log;
    GtkTextMark *end;
};

G_DEFINE_FINAL_TYPE(DfSidebar, df_sidebar, GTK_TYPE_BOX)

/* The tags are in sidebar.ui. NULL is plain. */
static const char *
choose_tag(NewsKind kind)
{
    switch (kind) {
    case NEWS_DEALT:
        return "round";
    case NEWS_PLAYED:
    case NEWS_GAVE:
        return NULL;
    case NEWS_PASSED:
    case NEWS_CLEARED:
        return "quiet";
    case NEWS_SCRIPT_FAILED:
    case NEWS_SCRIPT_DETACHED:
        return "fault";
    default:
        return "notable";
    }
}

/* In the line that stops at @end. */
static void
colour_suits(GtkTextBuffer *buffer, GtkTextIter end)
{
    for (GtkTextIter start = end; !gtk_text_iter_starts_line(&start); end = start) {
        gtk_text_iter_backward_char(&start);
        if (g_utf8_strchr("♥♦", -1, gtk_text_iter_get_char(&start)))
            gtk_text_buffer_apply_tag_by_name(buffer, "red", &start, &end);
    }
}

void
df_sidebar_begin_match(DfSidebar *self, const Game *game)
{
    gtk_text_buffer_set_text(gtk_text_view_get_buffer(self->log), "", 0);
    show_standings(self->standings, game_state(game));
}

void
df_sidebar_hear(DfSidebar *self, const Game *game, const News *news, gboolean open_hands)
{
    if (news->kind == NEWS_ROUND_OVER)
        show_standings(self->standings, game_state(game));
    g_autofree char *words = describe_news(game, news, open_hands);
    if (!words || news->kind == NEWS_REFUSED)
        return;

    GtkTextBuffer *buffer = gtk_text_view_get_buffer(self->log);
    GtkTextIter end;
    gtk_text_buffer_get_end_iter(buffer, &end);
    if (!gtk_text_iter_is_start(&end))
        gtk_text_buffer_insert(buffer, &end, "\n", -1);
    g_autofree char *line = g_utf8_make_valid(words, -1);
    gtk_text_buffer_insert_with_tags_by_name(buffer, &end, line, -1, choose_tag(news->kind), NULL);
    colour_suits(buffer, end);
    gtk_text_view_scroll_to_mark(self->log, self->end, 0, TRUE, 0, 1);
}

static void
df_sidebar_class_init(DfSidebarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, RESOURCE("sidebar.ui"));
    gtk_widget_class_bind_template_child(widget_class, DfSidebar, standings);
    gtk_widget_class_bind_template_child(widget_class, DfSidebar, log);
}

static void
df_sidebar_init(DfSidebar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    GtkTextBuffer *buffer = gtk_text_view_get_buffer(self->log);
    GtkTextIter end;
    gtk_text_buffer_get_end_iter(buffer, &end);
    self->end = gtk_text_buffer_create_mark(buffer, NULL, &end, FALSE);
}
