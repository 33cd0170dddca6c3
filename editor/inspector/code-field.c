#include "inspector/code-field.h"

#include "inspector/completion.h"
#include "inspector/messages.h"
#include "inspector/picker.h"
#include "syntax/scheme.h"

#include <adwaita.h>
#include <string.h>

struct _KkCodeField {
    KkField parent_instance;
    GtkWidget *frame;
    GtkTextView *view;
    GtkLabel *placeholder;
    GtkWidget *pick;
    GtkTextBuffer *buffer;
    GtkTextTag *underlines[2]; /* by severity */
    gboolean is_code;
    gboolean composing;
    gboolean completes;
    int wrapped_width; /* the size of the text when room was last asked for */
    double wrapped_height;
};

enum {
    TEXT_MARGIN = 8,
    PICK_WIDTH = 22,
};

G_DEFINE_FINAL_TYPE(KkCodeField, kk_code_field, KK_TYPE_FIELD)

/* Apart from the default manager, whose search path is fixed once anything has used it. */
static GtkSourceLanguage *
find_language(const char *lang)
{
    static GtkSourceLanguageManager *manager;
    if (!manager) {
        manager = gtk_source_language_manager_new();
        gtk_source_language_manager_append_search_path(
            manager, "resource://" KK_INSPECTOR_RESOURCE("syntax"));
    }
    const char *id = g_strcmp0(lang, "csharp") == 0 ? "c-sharp" : lang;
    return gtk_source_language_manager_get_language(manager, id ? id : "karakuri");
}

static void
update_colors(KkCodeField *self)
{
    static const GdkRGBA colors[2][2] = {
        {{0.88F, 0.11F, 0.14F, 1}, {0.78F, 0.53F, 0, 1}},
        {{1, 0.48F, 0.39F, 1}, {0.97F, 0.89F, 0.36F, 1}},
    };
    gboolean dark = adw_style_manager_get_dark(adw_style_manager_get_default());
    for (gsize i = 0; i < G_N_ELEMENTS(self->underlines); i++)
        g_object_set(self->underlines[i], "underline-rgba", &colors[dark][i], NULL);
    kk_apply_code_scheme(GTK_SOURCE_BUFFER(self->buffer), dark);
}

static char *
dup_text(KkCodeField *self)
{
    GtkTextIter start;
    GtkTextIter end;
    gtk_text_buffer_get_bounds(self->buffer, &start, &end);
    return gtk_text_buffer_get_text(self->buffer, &start, &end, TRUE);
}

static void
update_placeholder(KkCodeField *self)
{
    gtk_widget_set_visible(GTK_WIDGET(self->placeholder),
                           !self->composing && gtk_text_buffer_get_char_count(self->buffer) == 0);
}

static void
on_changed(KkCodeField *self)
{
    g_autofree char *text = dup_text(self);
    update_placeholder(self);
    kk_field_write(KK_FIELD(self), text);
}

static void
on_preedit_changed(KkCodeField *self, const char *preedit)
{
    self->composing = *preedit != '\0';
    update_placeholder(self);
}

static void
on_cursor_moved(KkCodeField *self)
{
    if (gtk_widget_is_focus(GTK_WIDGET(self->view)))
        kk_scroll_to(GTK_WIDGET(self->view));
}

static gboolean
resize_once(GtkWidget *view, GdkFrameClock *clock G_GNUC_UNUSED, gpointer data G_GNUC_UNUSED)
{
    gtk_widget_queue_resize(view);
    return G_SOURCE_REMOVE;
}

/* A text view wraps its lines while it is being allocated, when GTK ignores its plea for room. The
 * adjustment can report a change after any allocation, so asking each time would never end. */
static void
on_height_changed(KkCodeField *self, GtkAdjustment *adjustment)
{
    int width = gtk_widget_get_width(GTK_WIDGET(self->view));
    double height = gtk_adjustment_get_upper(adjustment);
    if (width == self->wrapped_width && height == self->wrapped_height)
        return;
    self->wrapped_width = width;
    self->wrapped_height = height;
    gtk_widget_add_tick_callback(GTK_WIDGET(self->view), resize_once, NULL, NULL);
}

/* All of the text shows, so a scroll towards a line that has no room yet is undone. */
static void
on_scrolled(GtkAdjustment *adjustment)
{
    gtk_adjustment_set_value(adjustment, 0);
}

static void
on_focus_enter(KkCodeField *self)
{
    KkDocument *document = kk_form_get_document(KK_FORM(self));
    if (self->completes || !self->is_code || !document)
        return;
    self->completes = TRUE;
    kk_completion_attach(GTK_SOURCE_VIEW(self->view), self->frame, document);
}

/* Unlike an entry, a text view would go on showing its selection. */
static void
on_focus_leave(KkCodeField *self)
{
    GtkTextIter cursor;
    if (gtk_widget_is_focus(GTK_WIDGET(self->view)) || !kk_form_can_edit(KK_FORM(self)))
        return;
    gtk_text_buffer_get_iter_at_mark(self->buffer, &cursor,
                                     gtk_text_buffer_get_insert(self->buffer));
    gtk_text_buffer_place_cursor(self->buffer, &cursor);
}

static void
replace_text(KkCodeField *self, const char *value)
{
    g_autofree char *old = dup_text(self);
    if (g_str_equal(old, value))
        return;
    /* After an undo, the cursor goes to where the text differs. */
    const char *end = value + strlen(value);
    for (const char *old_end = old + strlen(old);
         end > value && old_end > old && end[-1] == old_end[-1]; old_end--)
        end--;
    GtkTextIter cursor;
    gtk_text_buffer_set_text(self->buffer, value, -1);
    gtk_text_buffer_get_iter_at_offset(self->buffer, &cursor,
                                       (int)g_utf8_strlen(value, end - value));
    gtk_text_buffer_place_cursor(self->buffer, &cursor);
}

static void
select_stretch(KkField *field, int start, int end)
{
    GtkTextBuffer *buffer = KK_CODE_FIELD(field)->buffer;
    GtkTextIter from;
    GtkTextIter to;
    gtk_text_buffer_get_iter_at_offset(buffer, &from, start);
    gtk_text_buffer_get_iter_at_offset(buffer, &to, end);
    gtk_text_buffer_select_range(buffer, &to, &from);
}

static void
offer_picker(KkCodeField *self, gboolean offered)
{
    gtk_widget_set_visible(self->pick, offered);
    gtk_widget_set_margin_end(GTK_WIDGET(self->placeholder), offered ? PICK_WIDTH : 0);
    gtk_text_view_set_right_margin(self->view, TEXT_MARGIN + (offered ? PICK_WIDTH : 0));
}

gboolean
kk_code_field_pick(KkCodeField *self)
{
    KkForm *form = KK_FORM(self);
    if (!gtk_widget_get_visible(self->pick) || !kk_form_can_edit(form))
        return FALSE;
    kk_picker_open(GTK_WIDGET(self), kk_form_get_document(form), kk_form_get_subject(form),
                   kk_field_get_part(KK_FIELD(self)));
    return TRUE;
}

static void
display(KkField *field, const char *value, gboolean fresh)
{
    KkCodeField *self = KK_CODE_FIELD(field);
    KkTag tag = kk_form_get_subject(KK_FORM(self))->tag;
    const char *lang = kk_document_get_program(kk_form_get_document(KK_FORM(self)))->lang;
    self->is_code = kk_tag_is_arrow(tag) || tag == KK_TAG_EMBED ||
                    kk_tag_is_cell(kk_tag_find_child(tag, kk_field_get_part(field)));
    offer_picker(self, self->is_code && !lang && tag != KK_TAG_EMBED);
    gtk_text_view_set_monospace(self->view, self->is_code);
    gtk_source_view_set_auto_indent(GTK_SOURCE_VIEW(self->view), self->is_code);
    gtk_source_buffer_set_language(GTK_SOURCE_BUFFER(self->buffer),
                                   self->is_code ? find_language(lang) : NULL);
    if (!g_str_equal(gtk_label_get_text(self->placeholder), kk_field_get_hint(field)))
        gtk_label_set_text(self->placeholder, kk_field_get_hint(field));
    if (kk_field_is_writing(field))
        return;
    if (fresh)
        gtk_text_view_reset_im_context(self->view);
    if (fresh && self->completes)
        gtk_source_completion_hide(gtk_source_view_get_completion(GTK_SOURCE_VIEW(self->view)));
    replace_text(self, value);
    if (fresh)
        select_stretch(field, -1, -1);
}

static void
underline(KkCodeField *self, const char *text, const KkDiagnostic *problem)
{
    KkPlace place = problem->place;
    gsize size = strlen(text);
    gsize end = place.length ? MIN(place.start + place.length, size) : size;
    GtkTextIter from;
    GtkTextIter to;
    gtk_text_buffer_get_iter_at_offset(self->buffer, &from,
                                       (int)g_utf8_strlen(text, (gssize)MIN(place.start, size)));
    gtk_text_buffer_get_iter_at_offset(self->buffer, &to, (int)g_utf8_strlen(text, (gssize)end));
    /* What is missing at the end is marked on the last character. */
    if (gtk_text_iter_equal(&from, &to) && !gtk_text_iter_forward_char(&to))
        gtk_text_iter_backward_char(&from);
    gtk_text_buffer_apply_tag(self->buffer, self->underlines[problem->severity], &from, &to);
}

static void
mark(KkField *field, const GPtrArray *problems)
{
    KkCodeField *self = KK_CODE_FIELD(field);
    for (gsize i = 0; i < G_N_ELEMENTS(self->underlines); i++) {
        GtkTextIter start;
        GtkTextIter end;
        gtk_text_buffer_get_bounds(self->buffer, &start, &end);
        gtk_text_buffer_remove_tag(self->buffer, self->underlines[i], &start, &end);
    }
    for (guint i = 0; i < problems->len; i++)
        underline(self, kk_field_read(field), problems->pdata[i]);
}

static void
kk_code_field_finalize(GObject *object)
{
    g_object_unref(KK_CODE_FIELD(object)->buffer);
    G_OBJECT_CLASS(kk_code_field_parent_class)->finalize(object);
}

static void
kk_code_field_class_init(KkCodeFieldClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = kk_code_field_finalize;
    KK_FIELD_CLASS(klass)->display = display;
    KK_FIELD_CLASS(klass)->mark = mark;
    KK_FIELD_CLASS(klass)->select = select_stretch;
    gtk_source_init();
    g_type_ensure(GTK_SOURCE_TYPE_VIEW);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                KK_INSPECTOR_RESOURCE("code-field.ui"));
    gtk_widget_class_bind_template_child(widget_class, KkCodeField, frame);
    gtk_widget_class_bind_template_child(widget_class, KkCodeField, view);
    gtk_widget_class_bind_template_child(widget_class, KkCodeField, placeholder);
    gtk_widget_class_bind_template_child(widget_class, KkCodeField, pick);
    gtk_widget_class_bind_template_callback(widget_class, kk_code_field_pick);
    gtk_widget_class_bind_template_callback(widget_class, on_preedit_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_focus_enter);
    gtk_widget_class_bind_template_callback(widget_class, on_focus_leave);
}

static void
kk_code_field_init(KkCodeField *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    kk_field_set_input(KK_FIELD(self), GTK_WIDGET(self->view));
    self->buffer = g_object_ref(gtk_text_view_get_buffer(self->view));
    gtk_text_buffer_set_enable_undo(self->buffer, FALSE);
    gtk_source_buffer_set_highlight_matching_brackets(GTK_SOURCE_BUFFER(self->buffer), FALSE);
    for (gsize i = 0; i < G_N_ELEMENTS(self->underlines); i++)
        self->underlines[i] = gtk_text_buffer_create_tag(self->buffer, NULL, "underline",
                                                         PANGO_UNDERLINE_ERROR, NULL);
    g_signal_connect_object(self->buffer, "changed", G_CALLBACK(on_changed), self,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    g_signal_connect_object(self->buffer, "notify::cursor-position", G_CALLBACK(on_cursor_moved),
                            self, G_CONNECT_SWAPPED);
    GtkAdjustment *adjustment = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(self->view));
    g_signal_connect_after(adjustment, "value-changed", G_CALLBACK(on_scrolled), NULL);
    g_signal_connect_object(adjustment, "changed", G_CALLBACK(on_height_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark",
                            G_CALLBACK(update_colors), self, G_CONNECT_SWAPPED);
    update_colors(self);
}
