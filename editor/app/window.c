#include "app/window.h"

#include "app/application.h"
#include "app/attaching.h"
#include "app/clash-bar.h"
#include "app/clicks.h"
#include "app/commands.h"
#include "app/disk-banner.h"
#include "app/exporting.h"
#include "app/generating.h"
#include "app/labels.h"
#include "app/menus.h"
#include "app/old-names.h"
#include "app/opening.h"
#include "app/picking.h"
#include "app/playing.h"
#include "app/preferences.h"
#include "app/recent.h"
#include "app/saving.h"
#include "app/sheets.h"
#include "app/targets.h"
#include "app/welcome.h"
#include "document/drafts.h"

#include <string.h>

enum {
    DEFAULT_WIDTH = 1440,
    DEFAULT_HEIGHT = 900,
    TOAST_SECONDS = 4,
};

struct _KkWindow {
    AdwApplicationWindow parent_instance;

    AdwWindowTitle *title;
    GtkMenuButton *recent_button;
    GtkMenuButton *target_button;
    GtkMenuButton *menu_button;
    GtkWidget *history_buttons;
    GtkWidget *undo_button;
    GtkWidget *redo_button;
    GtkWidget *document_buttons;
    AdwBin *banner;
    AdwBin *attach_bar;
    AdwBin *clashes;
    AdwToastOverlay *toasts;

    KkStorage *storage;
    KkDraftKeeper *drafts;
    KkWorkspace *workspace;
    AdwToast *toast;
};

G_DEFINE_FINAL_TYPE(KkWindow, kk_window, ADW_TYPE_APPLICATION_WINDOW)

KkStorage *
kk_window_get_storage(KkWindow *self)
{
    return self->storage;
}

KkDocument *
kk_window_get_document(KkWindow *self)
{
    return self->storage ? kk_storage_get_document(self->storage) : NULL;
}

KkWorkspace *
kk_window_get_workspace(KkWindow *self)
{
    return self->workspace;
}

char *
kk_window_dup_name(KkWindow *self)
{
    const char *path = kk_storage_get_path(self->storage);
    if (path)
        return g_filename_display_basename(path);
    const KkMachine *machine = kk_document_get_machine(kk_window_get_document(self));
    const char *name = kk_element_get(machine->root, KK_ATTR_NAME);
    return g_strdup(name && *name ? name : _("Untitled"));
}

char *
kk_window_dup_stem(KkWindow *self)
{
    const char *path = kk_storage_get_path(self->storage);
    if (!path)
        path = kk_storage_get_origin(self->storage);
    g_autofree char *name = path ? g_filename_display_basename(path) : kk_window_dup_name(self);
    if (!path)
        return g_strdelimit(g_utf8_strdown(name, -1), "/", '_');
    const char *dot = strrchr(name, '.');
    return dot && dot > name ? g_strndup(name, dot - name) : g_steal_pointer(&name);
}

static void
forget_toast(KkWindow *self, AdwToast *toast)
{
    if (self->toast == toast)
        g_clear_object(&self->toast);
}

AdwToast *
kk_window_toast(KkWindow *self, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *text = g_strdup_vprintf(format, args);
    va_end(args);

    if (self->toast)
        adw_toast_dismiss(self->toast);
    g_clear_object(&self->toast);
    g_autofree char *markup = g_markup_escape_text(text, -1);
    self->toast = adw_toast_new(markup);
    adw_toast_set_timeout(self->toast, TOAST_SECONDS);
    g_signal_connect_object(self->toast, "dismissed", G_CALLBACK(forget_toast), self,
                            G_CONNECT_SWAPPED);
    adw_toast_overlay_add_toast(self->toasts, g_object_ref(self->toast));
    return self->toast;
}

static void
update_title(KkWindow *self)
{
    const char *path = kk_storage_get_path(self->storage);
    g_autofree char *name = kk_window_dup_name(self);
    g_autofree char *marked =
        g_strconcat(name, kk_storage_has_unsaved_work(self->storage) ? " •" : "", NULL);
    g_autofree char *folder = path ? kk_label_dup_folder_of(path) : g_strdup(_("Not saved yet"));
    g_autofree char *title = g_strdup_printf("%s – Karakuri", marked);
    adw_window_title_set_title(self->title, marked);
    adw_window_title_set_subtitle(self->title, folder);
    if (g_strcmp0(title, gtk_window_get_title(GTK_WINDOW(self))) != 0)
        gtk_window_set_title(GTK_WINDOW(self), title);
}

static void
follow_document(KkWindow *self)
{
    static const char *const STORAGE_SIGNALS[] = {"notify::path", "notify::disk-state"};
    static const char *const DOCUMENT_SIGNALS[] = {"notify::modified", "changed"};
    for (gsize i = 0; i < G_N_ELEMENTS(STORAGE_SIGNALS); i++)
        g_signal_connect_object(self->storage, STORAGE_SIGNALS[i], G_CALLBACK(update_title), self,
                                G_CONNECT_SWAPPED);
    for (gsize i = 0; i < G_N_ELEMENTS(DOCUMENT_SIGNALS); i++)
        g_signal_connect_object(kk_window_get_document(self), DOCUMENT_SIGNALS[i],
                                G_CALLBACK(update_title), self, G_CONNECT_SWAPPED);
    update_title(self);
}

void
kk_window_show_welcome(KkWindow *self)
{
    adw_toast_overlay_set_child(self->toasts, kk_welcome_new());
}

/* Not a dialog, which would take the keys from a user who is typing. It stays until dismissed. */
static void
warn_of_lost_drafts(gpointer window, const char *reason)
{
    AdwToast *toast =
        adw_toast_new(_("Unsaved work cannot be kept safe from a crash. Save often."));
    adw_toast_set_timeout(toast, 0);
    adw_toast_overlay_add_toast(KK_WINDOW(window)->toasts, toast);
    g_message("Unsaved work is not protected against a crash: %s", reason);
}

void
kk_window_set_storage(KkWindow *self, KkStorage *storage)
{
    g_return_if_fail(!self->storage);
    self->storage = g_object_ref(storage);
    self->drafts = kk_draft_keeper_new(storage);
    kk_draft_keeper_on_failure(self->drafts, warn_of_lost_drafts, self);
    self->workspace = kk_workspace_new(storage);
    gtk_window_set_focus(GTK_WINDOW(self), NULL);
    adw_toast_overlay_set_child(self->toasts, GTK_WIDGET(self->workspace));
    adw_bin_set_child(self->banner, kk_disk_banner_new(storage));
    gtk_widget_show(self->history_buttons);
    gtk_widget_show(self->document_buttons);
    follow_document(self);

    kk_workspace_add_actions(self->workspace, GTK_APPLICATION_WINDOW(self));
    kk_commands_attach(self, self->undo_button, self->redo_button);
    kk_picking_attach(self);
    kk_saving_attach(self);
    kk_generating_attach(self);
    kk_exporting_attach(self);
    kk_sheets_attach(self);
    kk_old_names_attach(self);
    kk_playing_attach(self);
    kk_clash_bar_attach(self, self->clashes);
    kk_targets_attach(self, self->target_button);
    kk_attaching_attach(self, self->attach_bar);
    kk_workspace_focus_canvas(self->workspace);
}

/* Shrinks a size that no monitor has room for. */
static void
fit_to_monitors(GdkDisplay *display, int *width, int *height)
{
    GListModel *monitors = gdk_display_get_monitors(display);
    GdkRectangle largest = {0};
    for (guint i = 0; i < g_list_model_get_n_items(monitors); i++) {
        g_autoptr(GdkMonitor) monitor = g_list_model_get_item(monitors, i);
        GdkRectangle area;
        gdk_monitor_get_geometry(monitor, &area);
        if (area.width > largest.width)
            largest = area;
    }
    if (largest.width > 0) {
        *width = MIN(*width, largest.width);
        *height = MIN(*height, largest.height);
    }
}

static void
restore_size(KkWindow *self)
{
    g_autoptr(GKeyFile) preferences = kk_preferences_load();
    int width = kk_preferences_get_size(preferences, "window", "width", DEFAULT_WIDTH);
    int height = kk_preferences_get_size(preferences, "window", "height", DEFAULT_HEIGHT);
    fit_to_monitors(gtk_widget_get_display(GTK_WIDGET(self)), &width, &height);
    gtk_window_set_default_size(GTK_WINDOW(self), width, height);
    if (kk_preferences_get_flag(preferences, "window", "maximized", FALSE))
        gtk_window_maximize(GTK_WINDOW(self));
}

static void
remember_layout(KkWindow *self)
{
    int width = 0;
    int height = 0;
    gtk_window_get_default_size(GTK_WINDOW(self), &width, &height);
    g_autoptr(GKeyFile) preferences = kk_preferences_load();
    g_key_file_set_integer(preferences, "window", "width", width);
    g_key_file_set_integer(preferences, "window", "height", height);
    g_key_file_set_boolean(preferences, "window", "maximized",
                           gtk_window_is_maximized(GTK_WINDOW(self)));
    if (self->workspace)
        kk_workspace_remember(self->workspace, preferences);
    kk_preferences_store(preferences);
}

void
kk_window_preserve(KkWindow *self)
{
    if (self->drafts) {
        kk_document_flush(kk_window_get_document(self));
        kk_draft_keeper_sync(self->drafts);
    }
    remember_layout(self);
}

void
kk_window_discard(KkWindow *self)
{
    remember_layout(self);
    g_clear_pointer(&self->drafts, kk_draft_keeper_free);
    gtk_window_destroy(GTK_WINDOW(self));
}

static gboolean
close_request(GtkWindow *window)
{
    KkWindow *self = KK_WINDOW(window);
    if (!self->storage || kk_saving_may_close(self))
        kk_window_discard(self);
    return GDK_EVENT_STOP;
}

static void
on_active_changed(KkWindow *self)
{
    if (self->drafts && gtk_window_is_active(GTK_WINDOW(self)))
        kk_storage_check_disk(self->storage);
}

/* Menus are built as they open, so they cost nothing at the start and are never out of date. */

static void
fill_recent_menu(GtkMenuButton *button, gpointer unused G_GNUC_UNUSED)
{
    g_autoptr(GMenuModel) menu = kk_recent_build_menu();
    gtk_menu_button_set_menu_model(button, menu);
}

static void
fill_main_menu(GtkMenuButton *button, gpointer window)
{
    g_autoptr(GMenuModel) menu = kk_menus_build_main(window);
    gtk_menu_button_set_menu_model(button, menu);
}

static void
dispose(GObject *object)
{
    KkWindow *self = KK_WINDOW(object);
    g_clear_pointer(&self->drafts, kk_draft_keeper_free);
    G_OBJECT_CLASS(kk_window_parent_class)->dispose(object);
    g_clear_object(&self->toast);
    g_clear_object(&self->storage);
}

static void
kk_window_class_init(KkWindowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    GTK_WINDOW_CLASS(class)->close_request = close_request;

    gtk_widget_class_set_template_from_resource(widget_class, KK_RESOURCE_ROOT "/app/window.ui");
    gtk_widget_class_bind_template_child(widget_class, KkWindow, title);
    gtk_widget_class_bind_template_child(widget_class, KkWindow, recent_button);
    gtk_widget_class_bind_template_child(widget_class, KkWindow, target_button);
    gtk_widget_class_bind_template_child(widget_class, KkWindow, menu_button);
    gtk_widget_class_bind_template_child(widget_class, KkWindow, history_buttons);
    gtk_widget_class_bind_template_child(widget_class, KkWindow, undo_button);
    gtk_widget_class_bind_template_child(widget_class, KkWindow, redo_button);
    gtk_widget_class_bind_template_child(widget_class, KkWindow, document_buttons);
    gtk_widget_class_bind_template_child(widget_class, KkWindow, banner);
    gtk_widget_class_bind_template_child(widget_class, KkWindow, attach_bar);
    gtk_widget_class_bind_template_child(widget_class, KkWindow, clashes);
    gtk_widget_class_bind_template_child(widget_class, KkWindow, toasts);
}

static void
kk_window_init(KkWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_menu_button_set_create_popup_func(self->recent_button, fill_recent_menu, NULL, NULL);
    gtk_menu_button_set_create_popup_func(self->menu_button, fill_main_menu, self, NULL);
    g_signal_connect(self, "notify::is-active", G_CALLBACK(on_active_changed), NULL);
    kk_menus_guard_focus(GTK_WINDOW(self));
    kk_clicks_guard(GTK_WINDOW(self));

    /* A group of its own keeps this window's dialogs from blocking the others. */
    g_autoptr(GtkWindowGroup) group = gtk_window_group_new();
    gtk_window_group_add_window(group, GTK_WINDOW(self));
    restore_size(self);
    kk_opening_attach(self);
}

KkWindow *
kk_window_new(GtkApplication *application)
{
    return g_object_new(KK_TYPE_WINDOW, "application", application, NULL);
}
