#include "app/picking.h"

#include "inspector/code-field.h"
#include "inspector/picker.h"

/* NULL unless it has portable logic. */
static const KkElement *
find_subject(KkDocument *document)
{
    const KkElement *item = kk_selection_get_single(kk_document_get_selection(document));
    gboolean has_code = item && (item->tag == KK_TAG_STATE || kk_tag_is_arrow(item->tag));
    return has_code && !kk_document_get_program(document)->lang ? item : NULL;
}

static void
on_pick(GSimpleAction *action G_GNUC_UNUSED, GVariant *unused G_GNUC_UNUSED, gpointer window)
{
    GtkWidget *focus = gtk_window_get_focus(window);
    GtkWidget *field = focus ? gtk_widget_get_ancestor(focus, KK_TYPE_CODE_FIELD) : NULL;
    KkDocument *document = kk_window_get_document(window);
    const KkElement *subject = find_subject(document);
    if (!subject || (field && kk_code_field_pick(KK_CODE_FIELD(field))))
        return;
    const char *cell = kk_element_get(subject, KK_ATTR_KIND) ? "init" : "wait";
    kk_picker_open(window, document, subject, subject->tag == KK_TAG_STATE ? cell : "text");
}

static void
update_action(KkWindow *window)
{
    GAction *action = g_action_map_lookup_action(G_ACTION_MAP(window), "pick");
    g_simple_action_set_enabled(G_SIMPLE_ACTION(action),
                                find_subject(kk_window_get_document(window)) != NULL);
}

void
kk_picking_attach(KkWindow *window)
{
    static const GActionEntry ACTIONS[] = {{.name = "pick", .activate = on_pick}};
    KkDocument *document = kk_window_get_document(window);
    g_action_map_add_action_entries(G_ACTION_MAP(window), ACTIONS, G_N_ELEMENTS(ACTIONS), window);
    g_signal_connect_object(document, "changed", G_CALLBACK(update_action), window,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(kk_document_get_selection(document), "changed",
                            G_CALLBACK(update_action), window, G_CONNECT_SWAPPED);
    update_action(window);
}
