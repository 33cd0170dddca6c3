#include "app/targets.h"

#include "app/generating.h"
#include "app/labels.h"
#include "document/edits.h"
#include "document/generation.h"
#include "target/pack.h"

static char *
dup_extra_action_name(const char *target)
{
    return g_strcanon(g_strconcat("also-", target, NULL), G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS,
                      '-');
}

GMenuModel *
kk_targets_build_menu(KkDocument *document)
{
    g_auto(GStrv) chosen = kk_generation_dup_targets(document);
    g_auto(GStrv) targets = kk_pack_list_built_in();
    g_autoptr(GMenu) firsts = g_menu_new();
    g_autoptr(GMenu) extras = g_menu_new();
    for (char **target = targets; *target; target++) {
        if (!kk_generation_suits(document, *target) &&
            !g_strv_contains((const char *const *)chosen, *target))
            continue;
        g_autofree char *title = kk_generation_dup_pack_setting(*target, "title");
        g_autofree char *name = dup_extra_action_name(*target);
        g_autofree char *action = g_strconcat("win.", name, NULL);
        kk_menu_append_plain(firsts, title, "win.target", g_variant_new_string(*target));
        if (!g_str_equal(*target, chosen[0]))
            kk_menu_append_plain(extras, title, action, NULL);
    }

    g_autoptr(GMenu) options = g_menu_new();
    if (g_menu_model_get_n_items(G_MENU_MODEL(extras)) > 0)
        g_menu_append_submenu(options, _("_Also Generate"), G_MENU_MODEL(extras));
    g_menu_append(options, _("Generate on _Save"), "win.generate-on-save");
    GMenu *menu = g_menu_new();
    g_menu_append_section(menu, NULL, G_MENU_MODEL(firsts));
    g_menu_append_section(menu, NULL, G_MENU_MODEL(options));
    return G_MENU_MODEL(menu);
}

/* Keeps the targets after the first, without @dropped. @first and @added may be NULL. */
static void
edit_targets(KkDocument *document, const char *first, const char *dropped, const char *added)
{
    g_auto(GStrv) chosen = kk_generation_dup_targets(document);
    g_autoptr(GString) list = g_string_new(first ? first : chosen[0]);
    for (char **target = chosen + 1; *target; target++) {
        if (!g_str_equal(*target, dropped))
            g_string_append_printf(list, " %s", *target);
    }
    if (added)
        g_string_append_printf(list, " %s", added);
    kk_edit_set_generate(document, KK_ATTR_TARGETS, list->str);
    kk_document_flush(document);
}

static void
on_first_chosen(GSimpleAction *action G_GNUC_UNUSED, GVariant *value, gpointer document)
{
    const char *target = g_variant_get_string(value, NULL);
    edit_targets(document, target, target, NULL);
}

static void
on_extra_toggled(GSimpleAction *action, GVariant *wanted, gpointer document)
{
    const char *target = g_object_get_data(G_OBJECT(action), "target");
    edit_targets(document, NULL, target, g_variant_get_boolean(wanted) ? target : NULL);
}

static void
on_save_toggled(GSimpleAction *action G_GNUC_UNUSED, GVariant *wanted, gpointer document)
{
    kk_edit_set_generate(document, KK_ATTR_ON_SAVE, g_variant_get_boolean(wanted) ? "true" : NULL);
}

static void
set_state(GActionMap *window, const char *name, GVariant *state)
{
    g_simple_action_set_state(G_SIMPLE_ACTION(g_action_map_lookup_action(window, name)), state);
}

static void
show_targets(GtkMenuButton *button, GActionMap *window, const char *const *chosen)
{
    set_state(window, "target", g_variant_new_string(chosen[0]));
    for (char **target = g_object_get_data(G_OBJECT(button), "targets"); *target; target++) {
        g_autofree char *name = dup_extra_action_name(*target);
        set_state(window, name, g_variant_new_boolean(g_strv_contains(chosen + 1, *target)));
    }
    guint n_extras = g_strv_length((GStrv)chosen) - 1;
    g_autofree char *title = kk_generation_dup_pack_setting(chosen[0], "title");
    g_autofree char *label = g_strdup_printf("%s +%u", title, n_extras);
    gtk_label_set_text(GTK_LABEL(gtk_menu_button_get_child(button)), n_extras ? label : title);
}

static void
follow_document(GtkMenuButton *button, const KkChange *change, KkDocument *document)
{
    GActionMap *window = G_ACTION_MAP(gtk_widget_get_root(GTK_WIDGET(button)));
    if (!window || (change && !change->declarations))
        return;
    set_state(window, "generate-on-save",
              g_variant_new_boolean(kk_generating_is_on_save(document)));

    /* A title is read from the disk. */
    g_auto(GStrv) chosen = kk_generation_dup_targets(document);
    const char *const *shown = g_object_get_data(G_OBJECT(button), "shown");
    if (shown && g_strv_equal(shown, (const char *const *)chosen))
        return;
    show_targets(button, window, (const char *const *)chosen);
    g_object_set_data_full(G_OBJECT(button), "shown", g_steal_pointer(&chosen),
                           (GDestroyNotify)g_strfreev);
}

static void
fill_menu(GtkMenuButton *button, gpointer document)
{
    g_autoptr(GMenuModel) menu = kk_targets_build_menu(document);
    gtk_menu_button_set_menu_model(button, menu);
}

void
kk_targets_attach(KkWindow *window, GtkMenuButton *button)
{
    static const GActionEntry ACTIONS[] = {
        {.name = "target", .parameter_type = "s", .state = "''", .change_state = on_first_chosen},
        {.name = "generate-on-save", .state = "false", .change_state = on_save_toggled},
    };
    KkDocument *document = kk_window_get_document(window);
    g_action_map_add_action_entries(G_ACTION_MAP(window), ACTIONS, G_N_ELEMENTS(ACTIONS), document);

    GStrv targets = kk_pack_list_built_in();
    g_object_set_data_full(G_OBJECT(button), "targets", targets, (GDestroyNotify)g_strfreev);
    for (char **target = targets; *target; target++) {
        g_autofree char *name = dup_extra_action_name(*target);
        g_autoptr(GSimpleAction) action =
            g_simple_action_new_stateful(name, NULL, g_variant_new_boolean(FALSE));
        g_object_set_data_full(G_OBJECT(action), "target", g_strdup(*target), g_free);
        g_signal_connect_object(action, "change-state", G_CALLBACK(on_extra_toggled), document, 0);
        g_action_map_add_action(G_ACTION_MAP(window), G_ACTION(action));
    }
    gtk_menu_button_set_create_popup_func(button, fill_menu, document, NULL);
    g_signal_connect_object(document, "changed", G_CALLBACK(follow_document), button,
                            G_CONNECT_SWAPPED);
    follow_document(button, NULL, document);
}
