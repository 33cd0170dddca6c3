#include "app/style.h"

#include "app/application.h"
#include "app/preferences.h"

static const struct {
    const char *name;
    AdwColorScheme scheme;
} STYLES[] = {
    {"system", ADW_COLOR_SCHEME_DEFAULT},
    {"light", ADW_COLOR_SCHEME_FORCE_LIGHT},
    {"dark", ADW_COLOR_SCHEME_FORCE_DARK},
};

static void
load_sheet(GdkDisplay *display, const char *resource)
{
    g_autoptr(GtkCssProvider) provider = gtk_css_provider_new();
    gtk_css_provider_load_from_resource(provider, resource);
    gtk_style_context_add_provider_for_display(display, GTK_STYLE_PROVIDER(provider),
                                               GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

/* Each folder of widgets may have a style.css. */
static void
load_sheets(GdkDisplay *display)
{
    g_auto(GStrv) folders = g_resources_enumerate_children(KK_RESOURCE_ROOT, 0, NULL);
    for (char **folder = folders; *folder; folder++) {
        g_autofree char *sheet = g_strconcat(KK_RESOURCE_ROOT "/", *folder, "style.css", NULL);
        if (g_resources_get_info(sheet, 0, NULL, NULL, NULL))
            load_sheet(display, sheet);
    }
    if (!gdk_display_is_composited(display))
        load_sheet(display, KK_RESOURCE_ROOT "/app/uncomposited.css");
}

static gboolean
apply_style(GSimpleAction *action, const char *name)
{
    for (gsize i = 0; i < G_N_ELEMENTS(STYLES); i++) {
        if (g_strcmp0(name, STYLES[i].name) == 0) {
            adw_style_manager_set_color_scheme(adw_style_manager_get_default(), STYLES[i].scheme);
            g_simple_action_set_state(action, g_variant_new_string(name));
            return TRUE;
        }
    }
    return FALSE;
}

static void
on_style_chosen(GSimpleAction *action, GVariant *value, gpointer unused G_GNUC_UNUSED)
{
    const char *name = g_variant_get_string(value, NULL);
    if (!apply_style(action, name))
        return;
    g_autoptr(GKeyFile) preferences = kk_preferences_load();
    g_key_file_set_string(preferences, "window", "style", name);
    kk_preferences_store(preferences);
}

void
kk_style_start(GtkApplication *application)
{
    static const GActionEntry ACTION = {.name = "style",
                                        .parameter_type = "s",
                                        .state = "'system'",
                                        .change_state = on_style_chosen};
    GActionMap *map = G_ACTION_MAP(application);
    g_action_map_add_action_entries(map, &ACTION, 1, NULL);

    g_autoptr(GKeyFile) preferences = kk_preferences_load();
    g_autofree char *name = g_key_file_get_string(preferences, "window", "style", NULL);
    apply_style(G_SIMPLE_ACTION(g_action_map_lookup_action(map, "style")), name);
    load_sheets(gdk_display_get_default());
    gtk_window_set_default_icon_name(KK_APPLICATION_ID);
}
