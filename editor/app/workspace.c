#include "app/workspace.h"

#include "app/application.h"
#include "app/bottom-panel.h"
#include "app/dock.h"
#include "app/preferences.h"
#include "app/sidebar.h"
#include "debug/coverage-bar.h"
#include "inspector/inspector.h"

/* In the order in which the focus goes round. */
typedef enum {
    PANE_SIDEBAR,
    PANE_CANVAS,
    PANE_INSPECTOR,
    PANE_BOTTOM,
    N_PANES,
} Pane;

static const struct {
    const char *name; /* in the UI file, the preferences and the actions */
    int size;         /* 0 for the pane that takes the rest, and cannot be hidden */
    double share;     /* of a small window */
} PANES[N_PANES] = {
    {"sidebar", 220, 0.23},
    {"canvas", 0, 0},
    {"inspector", 350, 0.29},
    {"bottom", 170, 0.2},
};

struct _KkWorkspace {
    AdwBin parent_instance;

    KkDocument *document;
    GtkWidget *panes[N_PANES];
    KkDock *docks[N_PANES];
    GtkBox *tabs;
    GtkBox *canvas_column;
    GtkPaned *inspector_column; /* the Play panel, over the inspector */
};

G_DEFINE_FINAL_TYPE(KkWorkspace, kk_workspace, ADW_TYPE_BIN)

static GtkWidget *
get_view(KkWorkspace *self, Pane pane)
{
    if (pane == PANE_INSPECTOR)
        return gtk_paned_get_end_child(self->inspector_column);
    return adw_bin_get_child(ADW_BIN(self->panes[pane]));
}

KkCanvas *
kk_workspace_get_canvas(KkWorkspace *self)
{
    return KK_CANVAS(get_view(self, PANE_CANVAS));
}

static gboolean
has_focus(GtkWidget *pane)
{
    GtkRoot *root = gtk_widget_get_root(pane);
    GtkWidget *focus = root ? gtk_root_get_focus(root) : NULL;
    return focus && gtk_widget_is_ancestor(focus, pane);
}

static gboolean
focus_pane(KkWorkspace *self, Pane pane)
{
    GtkWidget *view = get_view(self, pane);
    if ((pane == PANE_CANVAS || pane == PANE_SIDEBAR) && gtk_widget_grab_focus(view))
        return TRUE;
    return has_focus(view) || gtk_widget_child_focus(view, GTK_DIR_TAB_FORWARD);
}

void
kk_workspace_focus_canvas(KkWorkspace *self)
{
    focus_pane(self, PANE_CANVAS);
}

void
kk_workspace_show_problems(KkWorkspace *self)
{
    kk_bottom_panel_show(KK_BOTTOM_PANEL(self->panes[PANE_BOTTOM]), "problems");
}

static void
fill_sidebar(KkWorkspace *self)
{
    if (gtk_widget_get_visible(self->panes[PANE_SIDEBAR]) && !get_view(self, PANE_SIDEBAR))
        adw_bin_set_child(ADW_BIN(self->panes[PANE_SIDEBAR]), kk_sidebar_new(self->document));
}

void
kk_workspace_show_settings(KkWorkspace *self)
{
    gtk_widget_show(self->panes[PANE_SIDEBAR]);
    kk_sidebar_show_settings(KK_SIDEBAR(get_view(self, PANE_SIDEBAR)));
}

static void
on_focus_settings(GSimpleAction *action G_GNUC_UNUSED, GVariant *unused G_GNUC_UNUSED,
                  gpointer self)
{
    kk_workspace_show_settings(self);
    focus_pane(self, PANE_SIDEBAR);
}

static void
on_pane_hidden(KkWorkspace *self, GtkWidget *pane)
{
    if (has_focus(pane))
        kk_workspace_focus_canvas(self);
}

/* It is built when first asked for, or when there is an instance to watch. */
static KkPlayPanel *
get_play_panel(KkWorkspace *self)
{
    GtkPaned *column = self->inspector_column;
    if (!gtk_paned_get_start_child(column)) {
        GtkWidget *panel = GTK_WIDGET(kk_play_panel_new(self->document));
        gtk_paned_set_start_child(column, panel);
        gtk_paned_set_position(column, gtk_widget_get_height(GTK_WIDGET(self)) / 2);
        g_signal_connect_object(panel, "hide", G_CALLBACK(on_pane_hidden), self, G_CONNECT_SWAPPED);
    }
    return KK_PLAY_PANEL(gtk_paned_get_start_child(column));
}

static void
on_instance_changed(KkWorkspace *self)
{
    if (!kk_debugger_get_instance(kk_debugger_for_document(self->document)))
        return;
    get_play_panel(self);
    gtk_widget_show(self->panes[PANE_INSPECTOR]);
}

static void
on_focus_play(GSimpleAction *action G_GNUC_UNUSED, GVariant *unused G_GNUC_UNUSED, gpointer self)
{
    on_instance_changed(self);
    GtkWidget *panel = GTK_WIDGET(get_play_panel(self));
    if (!has_focus(panel))
        gtk_widget_child_focus(panel, GTK_DIR_TAB_FORWARD);
}

/* This runs ahead of the inspector's own handler, which needs to be shown to take the focus. */
static void
on_reveal(KkWorkspace *self, const KkPlace *place)
{
    if (place->part != KK_PART_TAG)
        gtk_widget_show(self->panes[PANE_INSPECTOR]);
}

static void
on_focus_pane(GSimpleAction *action, GVariant *unused G_GNUC_UNUSED, gpointer data)
{
    KkWorkspace *self = data;
    for (Pane pane = 0; pane < N_PANES; pane++) {
        if (g_str_has_suffix(g_action_get_name(G_ACTION(action)), PANES[pane].name)) {
            gtk_widget_show(self->panes[pane]);
            focus_pane(self, pane);
        }
    }
}

static void
on_focus_page(GSimpleAction *action G_GNUC_UNUSED, GVariant *page, gpointer data)
{
    KkWorkspace *self = data;
    kk_bottom_panel_show(KK_BOTTOM_PANEL(self->panes[PANE_BOTTOM]),
                         g_variant_get_string(page, NULL));
    focus_pane(self, PANE_BOTTOM);
}

static void
on_cycle_focus(GSimpleAction *action G_GNUC_UNUSED, GVariant *backwards, gpointer data)
{
    KkWorkspace *self = data;
    guint step = g_variant_get_boolean(backwards) ? N_PANES - 1 : 1;
    Pane pane = 0;
    while (pane < PANE_BOTTOM && !has_focus(self->panes[pane]))
        pane++;
    for (guint tries = 0; tries < N_PANES; tries++) {
        pane = (pane + step) % N_PANES;
        if (gtk_widget_get_visible(self->panes[pane]) && focus_pane(self, pane))
            return;
    }
}

static void
on_search(GSimpleAction *action, GVariant *unused G_GNUC_UNUSED, gpointer data)
{
    KkWorkspace *self = data;
    gtk_widget_show(self->panes[PANE_SIDEBAR]);
    kk_sidebar_start_search(KK_SIDEBAR(get_view(self, PANE_SIDEBAR)),
                            g_str_equal(g_action_get_name(G_ACTION(action)), "replace"));
}

static gboolean
flag_to_state(GBinding *binding G_GNUC_UNUSED, const GValue *flag, GValue *state,
              gpointer unused G_GNUC_UNUSED)
{
    g_value_set_variant(state, g_variant_new_boolean(g_value_get_boolean(flag)));
    return TRUE;
}

static gboolean
state_to_flag(GBinding *binding G_GNUC_UNUSED, const GValue *state, GValue *flag,
              gpointer unused G_GNUC_UNUSED)
{
    g_value_set_boolean(flag, g_variant_get_boolean(g_value_get_variant(state)));
    return TRUE;
}

/* Unlike a GPropertyAction, this does not keep the pane alive after its window. */
static void
add_toggle(GActionMap *window, const char *name, GtkWidget *pane)
{
    g_autoptr(GSimpleAction) action =
        g_simple_action_new_stateful(name, NULL, g_variant_new_boolean(FALSE));
    g_object_bind_property_full(pane, "visible", action, "state",
                                G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL, flag_to_state,
                                state_to_flag, NULL, NULL);
    g_action_map_add_action(window, G_ACTION(action));
}

void
kk_workspace_add_actions(KkWorkspace *self, GtkApplicationWindow *window)
{
    static const GActionEntry ACTIONS[] = {
        {.name = "focus-sidebar", .activate = on_focus_pane},
        {.name = "focus-settings", .activate = on_focus_settings},
        {.name = "focus-canvas", .activate = on_focus_pane},
        {.name = "focus-inspector", .activate = on_focus_pane},
        {.name = "focus-play", .activate = on_focus_play},
        {.name = "focus-page", .activate = on_focus_page, .parameter_type = "s"},
        {.name = "cycle-focus", .activate = on_cycle_focus, .parameter_type = "b"},
        {.name = "find", .activate = on_search},
        {.name = "replace", .activate = on_search},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(window), ACTIONS, G_N_ELEMENTS(ACTIONS), self);
    for (Pane pane = 0; pane < N_PANES; pane++) {
        g_autofree char *name = g_strconcat("show-", PANES[pane].name, NULL);
        if (self->docks[pane])
            add_toggle(G_ACTION_MAP(window), name, self->panes[pane]);
    }
    gtk_widget_insert_action_group(GTK_WIDGET(window), "canvas",
                                   kk_canvas_get_actions(kk_workspace_get_canvas(self)));
}

void
kk_workspace_remember(KkWorkspace *self, GKeyFile *preferences)
{
    for (Pane pane = 0; pane < N_PANES; pane++) {
        if (!self->docks[pane])
            continue;
        g_key_file_set_integer(preferences, PANES[pane].name, "size",
                               kk_dock_get_size(self->docks[pane]));
        g_key_file_set_boolean(preferences, PANES[pane].name, "shown",
                               gtk_widget_get_visible(self->panes[pane]));
    }
    g_key_file_set_string(preferences, PANES[PANE_BOTTOM].name, "page",
                          kk_bottom_panel_get_page(KK_BOTTOM_PANEL(self->panes[PANE_BOTTOM])));
}

static void
restore_panes(KkWorkspace *self, GKeyFile *preferences)
{
    for (Pane pane = 0; pane < N_PANES; pane++) {
        const char *name = PANES[pane].name;
        if (!self->docks[pane])
            continue;
        kk_dock_set_size(self->docks[pane], kk_preferences_get_size(preferences, name, "size", 0),
                         PANES[pane].size, PANES[pane].share);
        gtk_widget_set_visible(self->panes[pane],
                               kk_preferences_get_flag(preferences, name, "shown", TRUE));
        g_signal_connect_object(self->panes[pane], "hide", G_CALLBACK(on_pane_hidden), self,
                                G_CONNECT_SWAPPED);
    }
}

static void
finalize(GObject *object)
{
    g_clear_object(&KK_WORKSPACE(object)->document);
    G_OBJECT_CLASS(kk_workspace_parent_class)->finalize(object);
}

static void
kk_workspace_class_init(KkWorkspaceClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    g_type_ensure(KK_TYPE_DOCK);
    g_type_ensure(KK_TYPE_BOTTOM_PANEL);
    gtk_widget_class_set_template_from_resource(widget_class, KK_RESOURCE_ROOT "/app/workspace.ui");
    gtk_widget_class_bind_template_child(widget_class, KkWorkspace, tabs);
    gtk_widget_class_bind_template_child(widget_class, KkWorkspace, canvas_column);
    gtk_widget_class_bind_template_child(widget_class, KkWorkspace, inspector_column);
    for (Pane pane = 0; pane < N_PANES; pane++)
        gtk_widget_class_bind_template_child_full(widget_class, PANES[pane].name, FALSE,
                                                  G_STRUCT_OFFSET(KkWorkspace, panes[pane]));
}

static void
kk_workspace_init(KkWorkspace *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (Pane pane = 0; pane < N_PANES; pane++) {
        if (PANES[pane].size > 0)
            self->docks[pane] = KK_DOCK(gtk_widget_get_ancestor(self->panes[pane], KK_TYPE_DOCK));
    }
}

KkWorkspace *
kk_workspace_new(KkStorage *storage)
{
    KkWorkspace *self = g_object_new(KK_TYPE_WORKSPACE, NULL);
    self->document = g_object_ref(kk_storage_get_document(storage));
    g_signal_connect_object(kk_document_get_selection(self->document), "reveal",
                            G_CALLBACK(on_reveal), self, G_CONNECT_SWAPPED);

    g_autoptr(GKeyFile) preferences = kk_preferences_load();
    g_autofree char *page =
        g_key_file_get_string(preferences, PANES[PANE_BOTTOM].name, "page", NULL);
    restore_panes(self, preferences);
    adw_bin_set_child(ADW_BIN(self->panes[PANE_CANVAS]), kk_canvas_new(self->document));
    gtk_box_prepend(self->canvas_column, kk_coverage_bar_new(self->document));
    gtk_paned_set_end_child(self->inspector_column, kk_inspector_new(self->document));
    g_signal_connect_object(kk_debugger_for_document(self->document), "notify::instance",
                            G_CALLBACK(on_instance_changed), self, G_CONNECT_SWAPPED);
    kk_bottom_panel_start(KK_BOTTOM_PANEL(self->panes[PANE_BOTTOM]), storage, self->tabs, page);
    fill_sidebar(self);
    g_signal_connect_object(self->panes[PANE_SIDEBAR], "notify::visible", G_CALLBACK(fill_sidebar),
                            self, G_CONNECT_SWAPPED);
    return self;
}
