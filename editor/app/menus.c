#include "app/menus.h"

#include "app/application.h"
#include "app/recent.h"
#include "app/targets.h"

/* These work wherever the focus is, so none may be a key that a text field needs. */
static const struct {
    const char *action;
    const char *keys[3];
} KEYS[] = {
    {"win.new", {"<Control>n"}},
    {"win.open", {"<Control>o"}},
    {"win.save", {"<Control>s"}},
    {"win.save-as", {"<Control><Shift>s"}},
    {"win.generate", {"<Control>b"}},
    {"win.attach", {"<Control><Shift>a"}},
    {"win.export::svg", {"<Control>e"}},
    {"window.close", {"<Control>w"}},
    {"app.quit", {"<Control>q"}},
    {"app.shortcuts", {"<Control>question", "F1"}},
    {"win.undo", {"<Control>z"}},
    {"win.redo", {"<Control><Shift>z", "<Control>y"}},
    {"win.find", {"<Control>f"}},
    {"win.replace", {"<Control>h"}},
    {"win.pick", {"<Control>k"}},
    {"win.show-machine", {"<Control>comma"}},
    {"win.declare::param", {"<Control><Alt>s"}},
    {"win.declare::var", {"<Control><Alt>v"}},
    {"win.declare::event", {"<Control><Alt>e"}},
    {"win.declare::action", {"<Control><Alt>a"}},
    {"win.declare::query", {"<Control><Alt>q"}},
    {"win.play", {"F5"}},
    {"win.play-stop", {"<Shift>F5"}},
    {"win.play-restart", {"<Control><Shift>F5"}},
    {"win.play-pause", {"F8"}},
    {"win.play-step", {"F7"}},
    {"win.play-back", {"<Shift>F7"}},
    {"win.show-sidebar", {"F9"}},
    {"win.show-inspector", {"<Shift>F9"}},
    {"win.show-bottom", {"<Control>j"}},
    {"win.cycle-focus(false)", {"F6"}},
    {"win.cycle-focus(true)", {"<Shift>F6"}},
    {"win.focus-sidebar", {"<Alt>1"}},
    {"win.focus-settings", {"<Shift><Alt>s"}},
    {"win.focus-canvas", {"<Alt>2"}},
    {"win.focus-inspector", {"<Alt>3"}},
    {"win.focus-page::problems", {"<Alt>4"}},
    {"win.focus-page::code", {"<Alt>5"}},
    {"win.focus-page::table", {"<Alt>6"}},
    {"win.focus-page::trace", {"<Alt>7"}},
    {"win.focus-play", {"<Alt>8"}},
};

void
kk_menus_bind_keys(GtkApplication *application)
{
    for (gsize i = 0; i < G_N_ELEMENTS(KEYS); i++)
        gtk_application_set_accels_for_action(application, KEYS[i].action, KEYS[i].keys);
}

/* GTK 4.8 can leave the focus inside a menu that has closed, and then no key works. */
static gboolean
rescue_focus(gpointer popover)
{
    GtkRoot *window = gtk_widget_get_root(popover);
    if (!window || gtk_widget_get_visible(popover))
        return G_SOURCE_REMOVE;
    GtkWidget *focus = gtk_root_get_focus(window);
    if (!focus || focus == popover || gtk_widget_is_ancestor(focus, popover)) {
        gtk_root_set_focus(window, NULL);
        gtk_widget_activate_action(GTK_WIDGET(window), "win.focus-canvas", NULL);
    }
    return G_SOURCE_REMOVE;
}

static void
on_menu_closed(GtkPopover *popover)
{
    g_idle_add_full(G_PRIORITY_DEFAULT, rescue_focus, g_object_ref(popover), g_object_unref);
}

static void
on_focus_changed(GtkWindow *window)
{
    GtkWidget *focus = gtk_window_get_focus(window);
    GtkWidget *menu = focus ? gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER_MENU) : NULL;
    if (!menu)
        return;
    g_signal_handlers_disconnect_by_func(menu, on_menu_closed, NULL);
    g_signal_connect(menu, "closed", G_CALLBACK(on_menu_closed), NULL);
    rescue_focus(menu);
}

void
kk_menus_guard_focus(GtkWindow *window)
{
    g_signal_connect(window, "notify::focus-widget", G_CALLBACK(on_focus_changed), NULL);
}

static void
fill_section(GtkBuilder *builder, const char *id, GMenuModel *items)
{
    g_menu_append_section(G_MENU(gtk_builder_get_object(builder, id)), NULL, items);
}

GtkBuilder *
kk_menus_load(KkCanvas *canvas)
{
    static const char *const CANVAS_MENUS[] = {"edit", "add", "arrange", "view", "play"};
    GtkBuilder *builder = gtk_builder_new_from_resource(KK_RESOURCE_ROOT "/app/menus.ui");
    for (gsize i = 0; canvas && i < G_N_ELEMENTS(CANVAS_MENUS); i++) {
        g_autofree char *id = g_strconcat("canvas-", CANVAS_MENUS[i], NULL);
        fill_section(builder, id, kk_canvas_get_menu(canvas, CANVAS_MENUS[i]));
    }
    return builder;
}

GMenuModel *
kk_menus_build_main(KkWindow *window)
{
    KkWorkspace *workspace = kk_window_get_workspace(window);
    g_autoptr(GtkBuilder) builder =
        kk_menus_load(workspace ? kk_workspace_get_canvas(workspace) : NULL);
    GMenu *menu = g_menu_new();
    if (workspace) {
        g_autoptr(GMenuModel) targets = kk_targets_build_menu(kk_window_get_document(window));
        g_autoptr(GMenuModel) recent = kk_recent_build_menu();
        fill_section(builder, "targets", targets);
        g_autoptr(GMenuModel) speeds = kk_play_panel_new_speed_menu();
        fill_section(builder, "recent", recent);
        fill_section(builder, "speeds", speeds);
    }
    const char *first = workspace ? "document" : "welcome";
    g_menu_append_section(menu, NULL, G_MENU_MODEL(gtk_builder_get_object(builder, first)));
    g_menu_append_section(menu, NULL, G_MENU_MODEL(gtk_builder_get_object(builder, "program")));
    return G_MENU_MODEL(menu);
}
