#include "app/attach-bar.h"

#include "app/application.h"
#include "app/labels.h"
#include "document/generation.h"
#include "target/pack.h"

enum {
    MOST_WITHOUT_SEARCH = 12,
};

struct _KkAttachBar {
    GtkBox parent_instance;

    GtkMenuButton *games;
    GtkDropDown *instances;
    GtkWidget *pause_all;
    GtkWidget *resume_all;
    GtkLabel *message;
    GtkWidget *send;

    KkAttachment *attachment;
    GMenu *menu;
    char *listed; /* the titles in the menu, so that it is rebuilt only when they change */
    gboolean showing;
};

G_DEFINE_FINAL_TYPE(KkAttachBar, kk_attach_bar, GTK_TYPE_BOX)

/* @language comes from the game, so it is looked up only if it names a built-in target. */
static char *
dup_game_title(const char *language, guint16 port)
{
    g_auto(GStrv) targets = kk_pack_list_built_in();
    g_autofree char *title = g_strv_contains((const char *const *)targets, language)
                                 ? kk_generation_dup_pack_setting(language, "title")
                                 : g_strdup("?");
    /* Translators: %s is a programming language. */
    return g_strdup_printf(_("%s game on port %u"), title, port);
}

static void
add_game(KkAttachBar *self, const char *language, guint16 port)
{
    g_autofree char *title = dup_game_title(language, port);
    kk_menu_append_plain(self->menu, title, "win.attach-to", g_variant_new_uint16(port));
}

static void
show_games(KkAttachBar *self, const GPtrArray *offers)
{
    guint16 port = kk_attachment_get_port(self->attachment);
    const char *language = kk_attachment_get_language(self->attachment);
    g_autoptr(GPtrArray) others = g_ptr_array_new();
    g_autoptr(GString) listed = g_string_new(NULL);
    g_string_printf(listed, "%u %s", port, language);
    for (guint i = 0; i < offers->len; i++) {
        const KkOffer *offer = offers->pdata[i];
        if (offer->port != port && offer->version == KK_LINK_VERSION &&
            kk_attachment_is_about(self->attachment, offer)) {
            g_ptr_array_add(others, (gpointer)offer);
            g_string_append_printf(listed, " %u %s", offer->port, offer->language);
        }
    }
    if (g_strcmp0(listed->str, self->listed) == 0)
        return;
    g_free(self->listed);
    self->listed = g_strdup(listed->str);

    g_autofree char *title = dup_game_title(language, port);
    gtk_menu_button_set_label(self->games, title);
    g_menu_remove_all(self->menu);
    add_game(self, language, port);
    for (guint i = 0; i < others->len; i++) {
        const KkOffer *offer = others->pdata[i];
        add_game(self, offer->language, offer->port);
    }
}

static void
show_instances(KkAttachBar *self, KkGame *game)
{
    KkRoster *roster = game ? kk_game_get_roster(game) : NULL;
    GListModel *list = roster ? kk_roster_get_list(roster) : NULL;
    KkMember *watched = game ? kk_game_get_watched(game) : NULL;
    guint count = list ? g_list_model_get_n_items(list) : 0;
    guint position = 0;
    self->showing = TRUE;
    if (gtk_drop_down_get_model(self->instances) != list)
        gtk_drop_down_set_model(self->instances, list);
    if (watched && gtk_drop_down_get_selected_item(self->instances) != (gpointer)watched &&
        g_list_store_find(G_LIST_STORE(list), watched, &position))
        gtk_drop_down_set_selected(self->instances, position);
    self->showing = FALSE;
    if (gtk_drop_down_get_enable_search(self->instances) != (count > MOST_WITHOUT_SEARCH))
        gtk_drop_down_set_enable_search(self->instances, count > MOST_WITHOUT_SEARCH);
    gtk_widget_set_visible(GTK_WIDGET(self->instances), count > 0);
    gtk_widget_set_visible(self->pause_all, count > 1 && kk_roster_count_paused(roster) == 0);
    gtk_widget_set_visible(self->resume_all, count > 1 && kk_roster_count_paused(roster) > 0);
}

static char *
dup_search_message(KkAttachBar *self, const GPtrArray *offers)
{
    const char *name = kk_attachment_get_machine_name(self->attachment);
    for (guint i = 0; i < offers->len; i++) {
        const KkOffer *offer = offers->pdata[i];
        if (offer->version != KK_LINK_VERSION && kk_attachment_is_about(self->attachment, offer))
            return g_strdup(
                _("The game was built with a Karakuri that this editor cannot talk to."));
    }
    if (kk_attachment_get_phase(self->attachment) == KK_PHASE_LOST)
        return g_strdup(_("The game has gone. Waiting for it to start again…"));
    if (offers->len > 0)
        return g_strdup_printf(_("A game is running %s. Waiting for it to run %s…"),
                               ((const KkOffer *)offers->pdata[0])->machine, name);
    return g_strdup_printf(
        _("Waiting for a game that runs %s. Start one that was built with the debug link."), name);
}

static void
say(KkAttachBar *self, const char *message, const char *style)
{
    if (!gtk_widget_has_css_class(GTK_WIDGET(self), style))
        gtk_widget_set_css_classes(GTK_WIDGET(self), (const char *[]){"horizontal", style, NULL});
    if (g_str_equal(message, gtk_label_get_text(self->message)))
        return;
    gtk_label_set_text(self->message, message);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->message), message);
}

static void
show_message(KkAttachBar *self, KkGame *game, const GPtrArray *offers)
{
    KkPhase phase = kk_attachment_get_phase(self->attachment);
    g_autofree char *difference = phase == KK_PHASE_LIVE ? kk_game_dup_difference(game) : NULL;
    g_autofree char *text = NULL;
    gtk_widget_set_visible(self->send, difference != NULL);
    if (phase == KK_PHASE_NO_PORTS) {
        say(self,
            _("There is nowhere to look for a game, because KARAKURI_DEBUG_PORT names no port."),
            "doubtful");
    } else if (phase == KK_PHASE_SILENT) {
        say(self, _("The game is not running this machine just now. Changes wait until it does."),
            "waiting");
    } else if (phase != KK_PHASE_LIVE) {
        text = dup_search_message(self, offers);
        say(self, text, "waiting");
    } else if (kk_game_is_other_version(game)) {
        text = g_strjoin(" ", _("The game was built from another version of this file."),
                         difference, NULL);
        say(self, text, "doubtful");
    } else {
        say(self, difference ? difference : _("Settings change the game at once."), "live");
    }
}

static void
update(KkAttachBar *self)
{
    KkGame *game = kk_attachment_get_game(self->attachment);
    g_autoptr(GPtrArray) offers = kk_attachment_list_offers(self->attachment);
    gboolean is_there = game && kk_game_is_there(game);
    gtk_widget_set_visible(GTK_WIDGET(self), game != NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->games), is_there);
    show_instances(self, game);
    if (is_there)
        show_games(self, offers);
    if (game)
        show_message(self, game, offers);
}

static void
on_instance_chosen(KkAttachBar *self)
{
    KkGame *game = self->attachment ? kk_attachment_get_game(self->attachment) : NULL;
    KkMember *member = gtk_drop_down_get_selected_item(self->instances);
    /* The list also selects by itself, when the watched instance leaves it. */
    if (!self->showing && game && member && kk_game_get_watched(game) &&
        member != kk_game_get_watched(game))
        kk_game_watch(game, member->id);
}

static void
on_menu_toggled(KkAttachBar *self, GParamSpec *spec G_GNUC_UNUSED, GtkWidget *popover)
{
    kk_attachment_set_browsing(self->attachment, gtk_widget_get_visible(popover));
}

static void
dispose(GObject *object)
{
    KkAttachBar *self = KK_ATTACH_BAR(object);
    if (self->attachment)
        g_signal_handlers_disconnect_by_data(self->attachment, self);
    self->showing = TRUE;
    G_OBJECT_CLASS(kk_attach_bar_parent_class)->dispose(object);
}

static void
finalize(GObject *object)
{
    KkAttachBar *self = KK_ATTACH_BAR(object);
    g_object_unref(self->attachment);
    g_object_unref(self->menu);
    g_free(self->listed);
    G_OBJECT_CLASS(kk_attach_bar_parent_class)->finalize(object);
}

static void
kk_attach_bar_class_init(KkAttachBarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    G_OBJECT_CLASS(class)->finalize = finalize;
    g_type_ensure(KK_TYPE_MEMBER);
    gtk_widget_class_set_css_name(widget_class, "attachbar");
    gtk_widget_class_set_template_from_resource(widget_class,
                                                KK_RESOURCE_ROOT "/app/attach-bar.ui");
    gtk_widget_class_bind_template_child(widget_class, KkAttachBar, games);
    gtk_widget_class_bind_template_child(widget_class, KkAttachBar, instances);
    gtk_widget_class_bind_template_child(widget_class, KkAttachBar, pause_all);
    gtk_widget_class_bind_template_child(widget_class, KkAttachBar, resume_all);
    gtk_widget_class_bind_template_child(widget_class, KkAttachBar, message);
    gtk_widget_class_bind_template_child(widget_class, KkAttachBar, send);
    gtk_widget_class_bind_template_callback(widget_class, on_instance_chosen);
}

static void
kk_attach_bar_init(KkAttachBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->menu = g_menu_new();
    g_autoptr(GMenu) whole = g_menu_new();
    g_menu_append_section(whole, _("Games that run this machine"), G_MENU_MODEL(self->menu));
    gtk_menu_button_set_menu_model(self->games, G_MENU_MODEL(whole));
    g_signal_connect_object(gtk_menu_button_get_popover(self->games), "notify::visible",
                            G_CALLBACK(on_menu_toggled), self, G_CONNECT_SWAPPED);
}

GtkWidget *
kk_attach_bar_new(KkAttachment *attachment)
{
    KkAttachBar *self = g_object_new(KK_TYPE_ATTACH_BAR, NULL);
    self->attachment = g_object_ref(attachment);
    g_signal_connect_swapped(attachment, "changed", G_CALLBACK(update), self);
    update(self);
    return GTK_WIDGET(self);
}
