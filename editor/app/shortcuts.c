#include "app/shortcuts.h"

#include "app/menus.h"

/* Menus of menus.ui. */
static const struct {
    const char *id;
    const char *title;
} GROUPS[] = {
    {"file", N_("Files")},      {"edit", N_("Editing")}, {"add", N_("Declaring")},
    {"play", N_("Playing")},    {"view", N_("Panes")},   {"go", N_("Moving the Focus")},
    {"program", N_("General")},
};

static char *
dup_attribute(GMenuModel *menu, int index, const char *name)
{
    char *value = NULL;
    g_menu_model_get_item_attribute(menu, index, name, "s", &value);
    return value;
}

/* Separated by spaces; empty if there are none. */
static char *
dup_keys(GtkApplication *application, GMenuModel *menu, int index)
{
    char *own = dup_attribute(menu, index, "accel");
    g_autofree char *action = dup_attribute(menu, index, G_MENU_ATTRIBUTE_ACTION);
    if (own || !action)
        return own ? own : g_strdup("");
    g_autoptr(GVariant) target =
        g_menu_model_get_item_attribute_value(menu, index, G_MENU_ATTRIBUTE_TARGET, NULL);
    g_autofree char *detailed = g_action_print_detailed_name(action, target);
    g_auto(GStrv) keys = gtk_application_get_accels_for_action(application, detailed);
    return g_strdup(keys[0] ? keys[0] : "");
}

/* Without its ellipsis and its mnemonic, which Japanese writes as "(_S)". */
static char *
dup_title(GMenuModel *menu, int index)
{
    g_autofree char *label = dup_attribute(menu, index, G_MENU_ATTRIBUTE_LABEL);
    g_autoptr(GRegex) marks = g_regex_new("\\(_.\\)|_|…", 0, 0, NULL);
    return g_regex_replace_literal(marks, label ? label : "", -1, 0, "", 0, NULL);
}

static void
append_shortcuts(GString *ui, GtkApplication *application, GMenuModel *menu)
{
    for (int i = 0; i < g_menu_model_get_n_items(menu); i++) {
        g_autoptr(GMenuLinkIter) links = g_menu_model_iterate_item_links(menu, i);
        while (g_menu_link_iter_next(links)) {
            g_autoptr(GMenuModel) inner = g_menu_link_iter_get_value(links);
            append_shortcuts(ui, application, inner);
        }
        g_autofree char *keys = dup_keys(application, menu, i);
        if (!*keys)
            continue;
        g_autofree char *title = dup_title(menu, i);
        g_autofree char *shortcut = g_markup_printf_escaped(
            "<child><object class='GtkShortcutsShortcut'><property name='title'>%s</property>"
            "<property name='accelerator'>%s</property></object></child>",
            title, keys);
        g_string_append(ui, shortcut);
    }
}

static void
append_group(GString *ui, GtkApplication *application, const char *title, GMenuModel *menu)
{
    g_autofree char *start = g_markup_printf_escaped(
        "<child><object class='GtkShortcutsGroup'><property name='title'>%s</property>", title);
    g_string_append(ui, start);
    append_shortcuts(ui, application, menu);
    g_string_append(ui, "</object></child>");
}

/* GTK 4.8 can fill a shortcuts window only from a UI description. */
static char *
dup_description(GtkApplication *application)
{
    GString *ui = g_string_new(
        "<interface><object class='GtkShortcutsWindow' id='window'><child>"
        "<object class='GtkShortcutsSection'><property name='max-height'>14</property>");
    g_autoptr(GtkBuilder) menus = kk_menus_load(NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(GROUPS); i++)
        append_group(ui, application, _(GROUPS[i].title),
                     G_MENU_MODEL(gtk_builder_get_object(menus, GROUPS[i].id)));

    g_autoptr(GMenuModel) canvas_keys = kk_canvas_new_key_list();
    for (int i = 0; i < g_menu_model_get_n_items(canvas_keys); i++) {
        g_autofree char *title = dup_title(canvas_keys, i);
        g_autoptr(GMenuModel) section =
            g_menu_model_get_item_link(canvas_keys, i, G_MENU_LINK_SECTION);
        append_group(ui, application, title, section);
    }
    g_string_append(ui, "</object></child></object></interface>");
    return g_string_free(ui, FALSE);
}

void
kk_shortcuts_show(GtkWindow *parent)
{
    g_autofree char *description = dup_description(gtk_window_get_application(parent));
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_string(description, -1);
    GtkWindow *window = GTK_WINDOW(gtk_builder_get_object(builder, "window"));
    g_object_set(window, "transient-for", parent, "modal", TRUE, "destroy-with-parent", TRUE, NULL);
    gtk_window_present(window);
}
