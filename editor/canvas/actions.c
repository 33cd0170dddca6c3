#include "canvas/commands.h"
#include "debug/debugger.h"

static gboolean
applies(const KkCommand *command, KkScene *scene)
{
    return !command->applies || command->applies(scene);
}

static GVariant *
read_option(const KkCommand *command, KkScene *scene)
{
    const char *value = applies(command, scene) ? command->option->get(scene) : "";
    return command->option->choices ? g_variant_new_string(value)
                                    : g_variant_new_boolean(*value != '\0');
}

static void
update_actions(KkSurface *surface)
{
    KkScene *scene = kk_surface_get_scene(surface);
    GActionMap *map = g_object_get_data(G_OBJECT(surface), "actions");
    for (const KkCommandSection *section = kk_commands_get_sections(); section->menu; section++) {
        for (const KkCommand *command = section->commands; command->name; command++) {
            if (command->property)
                continue;
            GSimpleAction *action = G_SIMPLE_ACTION(g_action_map_lookup_action(map, command->name));
            g_simple_action_set_enabled(action, applies(command, scene));
            if (command->option)
                g_simple_action_set_state(action, read_option(command, scene));
        }
    }
}

static void
on_activate(GSimpleAction *action, GVariant *parameter, KkSurface *surface)
{
    const KkCommand *command = g_object_get_data(G_OBJECT(action), "command");
    KkScene *scene = kk_surface_get_scene(surface);
    if (!applies(command, scene))
        return;
    if (command->run)
        command->run(surface, command->argument);
    else if (parameter)
        command->option->set(scene, g_variant_get_string(parameter, NULL));
    else
        command->option->set(scene, *command->option->get(scene) ? "" : "true");
}

static GAction *
new_action(const KkCommand *command, KkSurface *surface)
{
    KkScene *scene = kk_surface_get_scene(surface);
    if (command->property)
        return G_ACTION(g_property_action_new(command->name, scene, command->property));
    GSimpleAction *action =
        command->option
            ? g_simple_action_new_stateful(command->name,
                                           command->option->choices ? G_VARIANT_TYPE_STRING : NULL,
                                           read_option(command, scene))
            : g_simple_action_new(command->name, NULL);
    g_object_set_data(G_OBJECT(action), "command", (gpointer)command);
    g_signal_connect_object(action, "activate", G_CALLBACK(on_activate), surface, 0);
    return G_ACTION(action);
}

/* A key is used up even if its command does not apply, or an arrow key would move the focus. */
static gboolean
on_shortcut(GtkWidget *surface, GVariant *arguments G_GNUC_UNUSED, gpointer action)
{
    if (!gtk_widget_is_focus(surface))
        return FALSE;
    if (g_action_get_enabled(action))
        g_action_activate(action, NULL);
    return TRUE;
}

static void
bind_keys(GtkShortcutController *controller, const char *keys, GAction *action)
{
    g_auto(GStrv) accelerators = g_strsplit(keys, " ", -1);
    for (char **accelerator = accelerators; *accelerator; accelerator++)
        gtk_shortcut_controller_add_shortcut(
            controller, gtk_shortcut_new(gtk_shortcut_trigger_parse_string(*accelerator),
                                         gtk_callback_action_new(on_shortcut, g_object_ref(action),
                                                                 g_object_unref)));
}

GActionGroup *
kk_commands_install(KkSurface *surface)
{
    KkScene *scene = kk_surface_get_scene(surface);
    GSimpleActionGroup *group = g_simple_action_group_new();
    GtkEventController *shortcuts = gtk_shortcut_controller_new();
    for (const KkCommandSection *section = kk_commands_get_sections(); section->menu; section++) {
        for (const KkCommand *command = section->commands; command->name; command++) {
            g_autoptr(GAction) action = new_action(command, surface);
            g_action_map_add_action(G_ACTION_MAP(group), action);
            if (command->keys)
                bind_keys(GTK_SHORTCUT_CONTROLLER(shortcuts), command->keys, action);
        }
    }
    gtk_widget_add_controller(GTK_WIDGET(surface), shortcuts);
    g_object_set_data_full(G_OBJECT(surface), "actions", group, g_object_unref);

    GCallback update = G_CALLBACK(update_actions);
    g_signal_connect_object(scene, "changed", update, surface, G_CONNECT_SWAPPED);
    g_signal_connect_object(scene, "notify::arranging", update, surface, G_CONNECT_SWAPPED);
    g_signal_connect_object(kk_scene_get_selection(scene), "changed", update, surface,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(kk_debugger_for_document(kk_scene_get_document(scene)),
                            "breakpoints-changed", update, surface, G_CONNECT_SWAPPED);
    g_signal_connect_object(gtk_widget_get_clipboard(GTK_WIDGET(surface)), "changed", update,
                            surface, G_CONNECT_SWAPPED);
    update_actions(surface);
    return G_ACTION_GROUP(group);
}
