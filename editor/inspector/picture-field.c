#include "inspector/picture-field.h"

#include <string.h>

struct _KkPictureField {
    KkField parent_instance;
    GtkPicture *preview;
    GtkWidget *choose;
    GtkWidget *remove;
    const char *shown; /* the Base64 behind the preview */
    GtkNativeDialog *dialog;
    const KkElement *dialog_state; /* what the dialog was opened for */
};

G_DEFINE_FINAL_TYPE(KkPictureField, kk_picture_field, KK_TYPE_FIELD)

enum {
    MAX_STORED_SIZE = 256,
    MAX_PREVIEWED_SIZE = 4096,
};

static gboolean
locate(KkField *field, KkPlace *place)
{
    KkForm *form = KK_FORM(field);
    *place = kk_place_of(kk_layout_index_find(kk_document_get_layout(kk_form_get_document(form)),
                                              kk_form_get_subject(form), KK_TAG_THUMBNAIL),
                         KK_PART_TEXT);
    return TRUE;
}

/* A few bytes of PNG can claim gigabytes of pixels, so the header is read first. */
static GdkTexture *
decode(const char *base64)
{
    struct {
        char start[16];
        guint32 width;
        guint32 height;
    } header;
    gsize size = 0;
    guchar *data = g_base64_decode(base64, &size);
    g_autoptr(GBytes) png = g_bytes_new_take(data, size);
    if (size < sizeof header)
        return NULL;
    memcpy(&header, data, sizeof header);
    if (memcmp(header.start, "\x89PNG", 4) != 0 ||
        MAX(GUINT32_FROM_BE(header.width), GUINT32_FROM_BE(header.height)) > MAX_PREVIEWED_SIZE)
        return NULL;
    return gdk_texture_new_from_bytes(png, NULL);
}

static void
display(KkField *field, const char *value, gboolean fresh)
{
    KkPictureField *self = KK_PICTURE_FIELD(field);
    kk_set_shown(self->remove, kk_field_get_place(field).element != NULL);
    if (value == self->shown && !fresh)
        return;
    self->shown = value;
    g_autoptr(GdkTexture) texture = *value ? decode(value) : NULL;
    gtk_picture_set_paintable(self->preview, GDK_PAINTABLE(texture));
    gtk_widget_set_visible(GTK_WIDGET(self->preview), texture != NULL);
    kk_field_set_fault(field, *value && !texture ? _("The stored picture cannot be shown") : NULL);
}

static GBytes *
load_scaled(const char *path, GError **error)
{
    int width = 0;
    int height = 0;
    gdk_pixbuf_get_file_info(path, &width, &height);
    g_autoptr(GdkPixbuf) image =
        MAX(width, height) > MAX_STORED_SIZE
            ? gdk_pixbuf_new_from_file_at_size(path, MAX_STORED_SIZE, MAX_STORED_SIZE, error)
            : gdk_pixbuf_new_from_file(path, error);
    g_autoptr(GdkPixbuf) upright = image ? gdk_pixbuf_apply_embedded_orientation(image) : NULL;
    char *png = NULL;
    gsize size = 0;
    if (!upright || !gdk_pixbuf_save_to_buffer(upright, &png, &size, "png", error, NULL))
        return NULL;
    return g_bytes_new_take(png, size);
}

static void
on_response(KkPictureField *self, int response)
{
    g_autoptr(GtkNativeDialog) dialog = g_steal_pointer(&self->dialog);
    KkDocument *document = kk_form_get_document(KK_FORM(self));
    if (response != GTK_RESPONSE_ACCEPT || !kk_document_contains(document, self->dialog_state))
        return;
    g_autoptr(GFile) file = gtk_file_chooser_get_file(GTK_FILE_CHOOSER(dialog));
    const char *path = file ? g_file_peek_path(file) : NULL;
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) png = path ? load_scaled(path, &error) : NULL;
    if (png)
        kk_edit_set_thumbnail(document, self->dialog_state, png);
    else
        kk_field_set_fault(KK_FIELD(self),
                           error ? error->message : _("Choose a file on this computer"));
}

static void
on_choose(KkPictureField *self)
{
    if (self->dialog)
        return;
    GtkFileChooserNative *dialog = gtk_file_chooser_native_new(
        _("Choose a Picture"), GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))),
        GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);
    g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
    gtk_file_filter_set_name(filter, _("Images"));
    /* Not gtk_file_filter_add_pixbuf_formats(), which leaks in GTK 4.8. */
    gtk_file_filter_add_mime_type(filter, "image/*");
    gtk_file_chooser_add_filter(GTK_FILE_CHOOSER(dialog), filter);
    g_signal_connect_object(dialog, "response", G_CALLBACK(on_response), self, G_CONNECT_SWAPPED);
    self->dialog = GTK_NATIVE_DIALOG(dialog);
    self->dialog_state = kk_form_get_subject(KK_FORM(self));
    gtk_native_dialog_set_modal(self->dialog, TRUE);
    gtk_native_dialog_show(self->dialog);
}

static void
on_remove(KkPictureField *self)
{
    KkForm *form = KK_FORM(self);
    gtk_widget_grab_focus(self->choose);
    if (kk_form_can_edit(form))
        kk_edit_set_thumbnail(kk_form_get_document(form), kk_form_get_subject(form), NULL);
}

static void
kk_picture_field_dispose(GObject *object)
{
    KkPictureField *self = KK_PICTURE_FIELD(object);
    if (self->dialog)
        gtk_native_dialog_destroy(self->dialog);
    g_clear_object(&self->dialog);
    G_OBJECT_CLASS(kk_picture_field_parent_class)->dispose(object);
}

static void
kk_picture_field_class_init(KkPictureFieldClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = kk_picture_field_dispose;
    KK_FIELD_CLASS(klass)->locate = locate;
    KK_FIELD_CLASS(klass)->display = display;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                KK_INSPECTOR_RESOURCE("picture-field.ui"));
    gtk_widget_class_bind_template_child(widget_class, KkPictureField, preview);
    gtk_widget_class_bind_template_child(widget_class, KkPictureField, choose);
    gtk_widget_class_bind_template_child(widget_class, KkPictureField, remove);
    gtk_widget_class_bind_template_callback(widget_class, on_choose);
    gtk_widget_class_bind_template_callback(widget_class, on_remove);
}

static void
kk_picture_field_init(KkPictureField *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    kk_field_set_input(KK_FIELD(self), self->choose);
}
