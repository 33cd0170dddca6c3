#include "app/commands.h"

#include "document/edits.h"

static void
on_undo(GSimpleAction *action G_GNUC_UNUSED, GVariant *unused G_GNUC_UNUSED, gpointer document)
{
    kk_document_undo(document);
}

static void
on_redo(GSimpleAction *action G_GNUC_UNUSED, GVariant *unused G_GNUC_UNUSED, gpointer document)
{
    kk_document_redo(document);
}

static void
on_declare(GSimpleAction *action G_GNUC_UNUSED, GVariant *kind, gpointer document)
{
    KkTag tag = kk_tag_find_child(KK_TAG_MACHINE, g_variant_get_string(kind, NULL));
    if (!kk_tag_is_declaration(tag))
        return;
    kk_document_flush(document);
    const KkElement *added =
        kk_edit_add_child(document, kk_document_get_machine(document)->root, tag);
    kk_selection_reveal(kk_document_get_selection(document),
                        (KkPlace){.element = added, .part = KK_ATTR_NAME});
}

static void
on_show_machine(GSimpleAction *action G_GNUC_UNUSED, GVariant *unused G_GNUC_UNUSED,
                gpointer document)
{
    const KkElement *root = kk_document_get_machine(document)->root;
    kk_selection_reveal(kk_document_get_selection(document),
                        (KkPlace){.element = root, .part = KK_ATTR_NAME});
}

/* Even the same text would cost each keystroke a round trip to the display. */
static void
update_tooltip(GtkWidget *button, const char *text)
{
    if (g_strcmp0(gtk_widget_get_tooltip_text(button), text) != 0)
        gtk_widget_set_tooltip_text(button, text);
}

static void
describe_undo(GtkWidget *button, gpointer unused G_GNUC_UNUSED, KkDocument *document)
{
    const char *label = kk_document_get_undo_label(document);
    /* Translators: %s is a command, such as "Add State". */
    g_autofree char *text = label ? g_strdup_printf(_("Undo: %s"), label) : g_strdup(_("Undo"));
    update_tooltip(button, text);
}

static void
describe_redo(GtkWidget *button, gpointer unused G_GNUC_UNUSED, KkDocument *document)
{
    const char *label = kk_document_get_redo_label(document);
    g_autofree char *text = label ? g_strdup_printf(_("Redo: %s"), label) : g_strdup(_("Redo"));
    update_tooltip(button, text);
}

void
kk_commands_attach(KkWindow *window, GtkWidget *undo_button, GtkWidget *redo_button)
{
    static const GActionEntry ACTIONS[] = {
        {.name = "undo", .activate = on_undo},
        {.name = "redo", .activate = on_redo},
        {.name = "declare", .activate = on_declare, .parameter_type = "s"},
        {.name = "show-machine", .activate = on_show_machine},
    };
    KkDocument *document = kk_window_get_document(window);
    GActionMap *map = G_ACTION_MAP(window);
    g_action_map_add_action_entries(map, ACTIONS, G_N_ELEMENTS(ACTIONS), document);
    g_object_bind_property(document, "can-undo", g_action_map_lookup_action(map, "undo"), "enabled",
                           G_BINDING_SYNC_CREATE);
    g_object_bind_property(document, "can-redo", g_action_map_lookup_action(map, "redo"), "enabled",
                           G_BINDING_SYNC_CREATE);
    g_signal_connect_object(document, "changed", G_CALLBACK(describe_undo), undo_button,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "changed", G_CALLBACK(describe_redo), redo_button,
                            G_CONNECT_SWAPPED);
}
