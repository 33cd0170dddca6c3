#include "app/disk-banner.h"

#include "app/application.h"
#include "app/labels.h"

struct _KkDiskBanner {
    AdwBin parent_instance;

    GtkRevealer *revealer;
    GtkLabel *heading;
    GtkLabel *detail;
    GtkWidget *reload_button;
    GtkButton *save_button;
};

G_DEFINE_FINAL_TYPE(KkDiskBanner, kk_disk_banner, ADW_TYPE_BIN)

static void
explain(KkDiskBanner *self, const char *heading, const char *detail, const char *save_label)
{
    gtk_label_set_text(self->heading, heading);
    gtk_label_set_text(self->detail, detail);
    gtk_button_set_label(self->save_button, save_label);
}

static void
follow_storage(KkDiskBanner *self, GParamSpec *unused G_GNUC_UNUSED, KkStorage *storage)
{
    KkDiskState state = kk_storage_get_disk_state(storage);
    gtk_revealer_set_reveal_child(self->revealer, state != KK_DISK_CURRENT);
    if (state == KK_DISK_CURRENT)
        return;

    gtk_widget_set_visible(self->reload_button, state == KK_DISK_CHANGED);
    if (state == KK_DISK_CHANGED) {
        explain(self, _("The file has changed on the disk"),
                _("You have unsaved changes too. Reloading replaces them, and can be undone."),
                _("_Overwrite…"));
    } else if (state == KK_DISK_UNREADABLE) {
        g_autofree char *fault = kk_label_dup_faults(kk_storage_get_disk_faults(storage), 1);
        explain(self, _("The file on the disk can no longer be read"), fault, _("_Overwrite…"));
    } else {
        explain(self, _("The file has been moved or deleted"),
                _("The machine is still here. Save it to keep it."), _("_Save"));
    }
}

static void
kk_disk_banner_class_init(KkDiskBannerClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                KK_RESOURCE_ROOT "/app/disk-banner.ui");
    gtk_widget_class_bind_template_child(widget_class, KkDiskBanner, revealer);
    gtk_widget_class_bind_template_child(widget_class, KkDiskBanner, heading);
    gtk_widget_class_bind_template_child(widget_class, KkDiskBanner, detail);
    gtk_widget_class_bind_template_child(widget_class, KkDiskBanner, reload_button);
    gtk_widget_class_bind_template_child(widget_class, KkDiskBanner, save_button);
}

static void
kk_disk_banner_init(KkDiskBanner *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *
kk_disk_banner_new(KkStorage *storage)
{
    KkDiskBanner *self = g_object_new(KK_TYPE_DISK_BANNER, NULL);
    g_signal_connect_object(storage, "notify::disk-state", G_CALLBACK(follow_storage), self,
                            G_CONNECT_SWAPPED);
    follow_storage(self, NULL, storage);
    return GTK_WIDGET(self);
}
