#include "parts/copy-text.h"

#include <string.h>

#define KK_TYPE_TEXT_PROVIDER (kk_text_provider_get_type())
G_DECLARE_FINAL_TYPE(KkTextProvider, kk_text_provider, KK, TEXT_PROVIDER, GdkContentProvider)

struct _KkTextProvider {
    GdkContentProvider parent_instance;
    GBytes *text;
};

G_DEFINE_FINAL_TYPE(KkTextProvider, kk_text_provider, GDK_TYPE_CONTENT_PROVIDER)

static GdkContentFormats *
ref_formats(GdkContentProvider *provider G_GNUC_UNUSED)
{
    GdkContentFormatsBuilder *builder = gdk_content_formats_builder_new();
    gdk_content_formats_builder_add_gtype(builder, G_TYPE_STRING);
    gdk_content_formats_builder_add_mime_type(builder, "text/plain;charset=utf-8");
    return gdk_content_formats_builder_free_to_formats(builder);
}

static gboolean
get_value(GdkContentProvider *provider, GValue *value, GError **error)
{
    if (!G_VALUE_HOLDS_STRING(value))
        return GDK_CONTENT_PROVIDER_CLASS(kk_text_provider_parent_class)
            ->get_value(provider, value, error);
    gsize length = 0;
    const char *text = g_bytes_get_data(KK_TEXT_PROVIDER(provider)->text, &length);
    g_value_take_string(value, g_strndup(text ? text : "", length));
    return TRUE;
}

static void
on_written(GObject *stream, GAsyncResult *result, gpointer data)
{
    g_autoptr(GTask) task = data;
    GError *error = NULL;
    if (g_output_stream_splice_finish(G_OUTPUT_STREAM(stream), result, &error) < 0)
        g_task_return_error(task, error);
    else
        g_task_return_boolean(task, TRUE);
}

static void
write_async(GdkContentProvider *provider, const char *mime_type G_GNUC_UNUSED,
            GOutputStream *stream, int priority, GCancellable *cancellable,
            GAsyncReadyCallback callback, gpointer data)
{
    g_autoptr(GInputStream) text =
        g_memory_input_stream_new_from_bytes(KK_TEXT_PROVIDER(provider)->text);
    g_output_stream_splice_async(stream, text, G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET, priority,
                                 cancellable, on_written,
                                 g_task_new(provider, cancellable, callback, data));
}

static gboolean
write_finish(GdkContentProvider *provider G_GNUC_UNUSED, GAsyncResult *result, GError **error)
{
    return g_task_propagate_boolean(G_TASK(result), error);
}

static void
kk_text_provider_finalize(GObject *object)
{
    g_bytes_unref(KK_TEXT_PROVIDER(object)->text);
    G_OBJECT_CLASS(kk_text_provider_parent_class)->finalize(object);
}

static void
kk_text_provider_class_init(KkTextProviderClass *klass)
{
    GdkContentProviderClass *provider_class = GDK_CONTENT_PROVIDER_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = kk_text_provider_finalize;
    provider_class->ref_formats = ref_formats;
    provider_class->get_value = get_value;
    provider_class->write_mime_type_async = write_async;
    provider_class->write_mime_type_finish = write_finish;
}

static void
kk_text_provider_init(KkTextProvider *self G_GNUC_UNUSED)
{
}

void
kk_copy_text(GtkWidget *widget, const char *text)
{
    g_autoptr(KkTextProvider) provider = g_object_new(KK_TYPE_TEXT_PROVIDER, NULL);
    provider->text = g_bytes_new(text, strlen(text));
    gdk_clipboard_set_content(gtk_widget_get_clipboard(widget), GDK_CONTENT_PROVIDER(provider));
}
