#include "canvas/menus.h"

#include "canvas/commands.h"
#include "canvas/subjects.h"

#include <string.h>

/* Context menus: sections of the names of commands, or of the title of a folded section. */
static const char *const canvas_menu[] = {"add-state add-sticky", "paste select-all",
                                          "arrange-all zoom-fit snap", "leave-group", NULL};
static const char *const state_menu[] = {
    "add-connected connect interrupt call", "rename set-start state-kind color breakpoint",
    "cut copy duplicate delete", "group move-out-of-group", NULL};
static const char *const group_menu[] = {"open-group rename color", "cut copy duplicate delete",
                                         "ungroup move-out-of-group", NULL};
static const char *const sticky_menu[] = {"edit color", "cut copy duplicate delete",
                                          "move-out-of-group", NULL};
static const char *const arrow_menu[] = {"edit aim", "arrow-kind nowait", "try-earlier try-later",
                                         "delete", NULL};
static const char *const many_menu[] = {"arrange-selection Align color",
                                        "cut copy duplicate delete",
                                        "group ungroup move-into-group move-out-of-group", NULL};

static void
append_command(GMenu *menu, const KkCommand *command)
{
    g_autofree char *action = g_strconcat("canvas.", command->name, NULL);
    if (command->option && command->option->choices) {
        g_autoptr(GMenu) choices = g_menu_new();
        for (const KkChoice *choice = command->option->choices; choice->value; choice++) {
            g_autoptr(GMenuItem) item = g_menu_item_new(_(choice->label), NULL);
            g_menu_item_set_action_and_target(item, action, "s", choice->value);
            g_menu_append_item(choices, item);
        }
        g_menu_append_submenu(menu, _(command->label), G_MENU_MODEL(choices));
        return;
    }
    g_autoptr(GMenuItem) item = g_menu_item_new(_(command->label), action);
    if (command->keys) {
        g_autofree char *first = g_strndup(command->keys, strcspn(command->keys, " "));
        g_menu_item_set_attribute(item, "accel", "s", first);
    }
    g_menu_append_item(menu, item);
}

static GMenuModel *
new_section(const KkCommandSection *section, gboolean only_with_keys)
{
    GMenu *menu = g_menu_new();
    for (const KkCommand *command = section->commands; command->name; command++) {
        if (command->keys || !only_with_keys)
            append_command(menu, command);
    }
    return G_MENU_MODEL(menu);
}

GMenuModel *
kk_menus_new(const char *name)
{
    GMenu *menu = g_menu_new();
    g_autoptr(GMenu) submenus = g_menu_new();
    for (const KkCommandSection *section = kk_commands_get_sections(); section->menu; section++) {
        if (strcmp(section->menu, name) != 0)
            continue;
        g_autoptr(GMenuModel) items = new_section(section, FALSE);
        if (section->folded)
            g_menu_append_submenu(submenus, _(section->title), items);
        else
            g_menu_append_section(menu, NULL, items);
    }
    g_menu_append_section(menu, NULL, G_MENU_MODEL(submenus));
    return G_MENU_MODEL(menu);
}

GMenuModel *
kk_menus_new_key_list(void)
{
    GMenu *menu = g_menu_new();
    for (const KkCommandSection *section = kk_commands_get_sections(); section->menu; section++) {
        g_autoptr(GMenuModel) items = new_section(section, TRUE);
        if (g_menu_model_get_n_items(items) > 0)
            g_menu_append_section(menu, _(section->title), items);
    }
    return G_MENU_MODEL(menu);
}

/* A context menu leaves out what does not apply. */
static void
append_named(GMenu *menu, const char *name, KkScene *scene)
{
    for (const KkCommandSection *section = kk_commands_get_sections(); section->menu; section++) {
        if (strcmp(section->title, name) == 0) {
            g_autoptr(GMenuModel) items = new_section(section, FALSE);
            g_menu_append_submenu(menu, _(section->title), items);
        }
        for (const KkCommand *command = section->commands; command->name; command++) {
            if (strcmp(command->name, name) == 0 && (!command->applies || command->applies(scene)))
                append_command(menu, command);
        }
    }
}

static const char *const *
choose_context_menu(KkScene *scene)
{
    if (kk_subject_get_arrow(scene) || kk_subject_get_call(scene))
        return arrow_menu;
    if (kk_subject_get_tagged(scene, KK_TAG_STATE))
        return state_menu;
    if (kk_subject_get_tagged(scene, KK_TAG_GROUP))
        return group_menu;
    if (kk_subject_get_tagged(scene, KK_TAG_STICKY))
        return sticky_menu;
    return kk_subject_count_items(scene) > 1 ? many_menu : canvas_menu;
}

void
kk_menus_show_context(KkSurface *surface, const KkPoint *widget_point)
{
    KkScene *scene = kk_surface_get_scene(surface);
    g_autoptr(GMenu) menu = g_menu_new();
    for (const char *const *line = choose_context_menu(scene); *line; line++) {
        g_autoptr(GMenu) section = g_menu_new();
        g_auto(GStrv) names = g_strsplit(*line, " ", -1);
        for (char **name = names; *name; name++)
            append_named(section, *name, scene);
        g_menu_append_section(menu, NULL, G_MENU_MODEL(section));
    }
    GtkWidget *popover = gtk_popover_menu_new_from_model(G_MENU_MODEL(menu));
    gtk_popover_set_has_arrow(GTK_POPOVER(popover), FALSE);
    gtk_widget_set_halign(popover, GTK_ALIGN_START);
    kk_surface_show_popover(surface, GTK_POPOVER(popover), widget_point);
}
