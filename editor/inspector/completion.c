#include "inspector/completion.h"

#include "inspector/proposals.h"
#include "logic/lexer.h"

#include <string.h>

#define KK_TYPE_COMPLETER (kk_completer_get_type())
G_DECLARE_FINAL_TYPE(KkCompleter, kk_completer, KK, COMPLETER, GObject)

struct _KkCompleter {
    GObject parent_instance;
    KkDocument *document;
    GtkSourceCompletion *completion; /* which owns this */
    gboolean asked;                  /* for the list, since this word began */
    gboolean browsing;               /* in the list, with the last key */
};

static void provider_init(GtkSourceCompletionProviderInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE(KkCompleter, kk_completer, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(GTK_SOURCE_TYPE_COMPLETION_PROVIDER,
                                                    provider_init))

/* Whether @word_start is inside a longer token, such as a string or a comment. */
static gboolean
is_inside_token(const GtkTextIter *word_start, const GtkTextIter *word_end)
{
    GtkTextIter line_start = *word_start;
    gtk_text_iter_set_line_offset(&line_start, 0);
    g_autofree char *line = gtk_text_iter_get_text(&line_start, word_end);
    guint offset = (guint)gtk_text_iter_get_line_index(word_start);
    KkToken token = kk_lex(line, 0);
    while (token.kind != KK_TOKEN_END && token.end <= offset)
        token = kk_lex(line, token.end);
    return token.start < offset;
}

static void
refilter(GtkSourceCompletionProvider *provider, GtkSourceCompletionContext *context,
         GListModel *model)
{
    KkCompleter *self = KK_COMPLETER(provider);
    GtkTextIter start;
    GtkTextIter end;
    if (!gtk_source_completion_context_get_bounds(context, &start, &end) && !self->asked) {
        g_list_store_remove_all(G_LIST_STORE(model));
        return;
    }
    g_autofree char *word = gtk_source_completion_context_get_word(context);
    if (*word && is_inside_token(&start, &end))
        g_list_store_remove_all(G_LIST_STORE(model));
    else
        kk_proposals_fill(G_LIST_STORE(model), kk_document_get_program(self->document), word,
                          self->asked && (self->browsing || !*word));
}

static GListModel *
populate(GtkSourceCompletionProvider *provider, GtkSourceCompletionContext *context,
         GError **error G_GNUC_UNUSED)
{
    GListModel *model = G_LIST_MODEL(g_list_store_new(KK_TYPE_PROPOSAL));
    refilter(provider, context, model);
    return model;
}

static void
display(GtkSourceCompletionProvider *provider G_GNUC_UNUSED,
        GtkSourceCompletionContext *context G_GNUC_UNUSED, GtkSourceCompletionProposal *item,
        GtkSourceCompletionCell *cell)
{
    const KkProposal *proposal = KK_PROPOSAL(item);
    GtkSourceCompletionColumn column = gtk_source_completion_cell_get_column(cell);
    const char *text = NULL;
    if (column == GTK_SOURCE_COMPLETION_COLUMN_TYPED_TEXT)
        text = proposal->name;
    else if (column == GTK_SOURCE_COMPLETION_COLUMN_AFTER)
        text = proposal->signature;
    else if (column == GTK_SOURCE_COMPLETION_COLUMN_COMMENT ||
             column == GTK_SOURCE_COMPLETION_COLUMN_DETAILS)
        text = proposal->help;
    gtk_source_completion_cell_set_text(cell, text);
}

static void
activate(GtkSourceCompletionProvider *provider G_GNUC_UNUSED, GtkSourceCompletionContext *context,
         GtkSourceCompletionProposal *item)
{
    g_autoptr(KkProposal) proposal = g_object_ref(KK_PROPOSAL(item));
    GtkTextBuffer *buffer = GTK_TEXT_BUFFER(gtk_source_completion_context_get_buffer(context));
    GtkTextIter start;
    GtkTextIter end;
    if (gtk_source_completion_context_get_bounds(context, &start, &end))
        gtk_text_buffer_delete(buffer, &start, &end);
    gtk_text_buffer_get_iter_at_mark(buffer, &end, gtk_text_buffer_get_insert(buffer));
    gboolean adds_brackets = proposal->is_call && gtk_text_iter_get_char(&end) != '(';
    g_autofree char *text = g_strconcat(proposal->name, adds_brackets ? "()" : "", NULL);
    gtk_text_buffer_insert(buffer, &end, text, -1);
    if (adds_brackets && proposal->has_arguments)
        gtk_text_iter_backward_char(&end);
    gtk_text_buffer_place_cursor(buffer, &end);
}

static void
provider_init(GtkSourceCompletionProviderInterface *iface)
{
    iface->populate = populate;
    iface->refilter = refilter;
    iface->display = display;
    iface->activate = activate;
}

static gboolean
is_accepting_key(guint key)
{
    return key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_Tab ||
           key == GDK_KEY_KP_Tab || key == GDK_KEY_ISO_Left_Tab;
}

static gboolean
is_showing(KkCompleter *self)
{
    GtkWidget *view = GTK_WIDGET(gtk_source_completion_get_view(self->completion));
    for (GtkWidget *child = gtk_widget_get_first_child(view); child;
         child = gtk_widget_get_next_sibling(child)) {
        if (GTK_IS_POPOVER(child) && gtk_widget_get_visible(child))
            return TRUE;
    }
    return FALSE;
}

static gboolean
on_key_pressed(KkCompleter *self, guint key, guint code G_GNUC_UNUSED, GdkModifierType modifiers)
{
    gboolean asks = key == GDK_KEY_space && (modifiers & GDK_CONTROL_MASK);
    gunichar typed = gdk_keyval_to_unicode(key);
    /* An Escape that closes the list must not also leave the field. */
    gboolean dismisses = key == GDK_KEY_Escape && is_showing(self);
    if (dismisses || (is_accepting_key(key) && !self->asked && !self->browsing))
        gtk_source_completion_hide(self->completion);
    self->browsing = asks || key == GDK_KEY_Down || key == GDK_KEY_Up;
    self->asked = asks || (self->asked && (!typed || typed == '_' || g_unichar_isalnum(typed)));
    if (!is_accepting_key(key))
        g_object_set(self->completion, "select-on-show", self->asked, NULL);
    return dismisses;
}

static void
kk_completer_finalize(GObject *object)
{
    g_object_unref(KK_COMPLETER(object)->document);
    G_OBJECT_CLASS(kk_completer_parent_class)->finalize(object);
}

static void
kk_completer_class_init(KkCompleterClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = kk_completer_finalize;
}

static void
kk_completer_init(KkCompleter *self G_GNUC_UNUSED)
{
}

void
kk_completion_attach(GtkSourceView *view, GtkWidget *around, KkDocument *document)
{
    g_autoptr(KkCompleter) self = g_object_new(KK_TYPE_COMPLETER, NULL);
    self->document = g_object_ref(document);
    self->completion = gtk_source_view_get_completion(view);
    g_object_set(self->completion, "show-icons", FALSE, "page-size", 8, NULL);
    gtk_source_completion_add_provider(self->completion, GTK_SOURCE_COMPLETION_PROVIDER(self));

    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_object(keys, "key-pressed", G_CALLBACK(on_key_pressed), self,
                            G_CONNECT_SWAPPED);
    gtk_widget_add_controller(around, keys);
}
