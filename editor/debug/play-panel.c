#include "debug/play-panel.h"

#include "debug/inputs.h"
#include "debug/lookup.h"
#include "debug/player.h"
#include "debug/value-row.h"
#include "parts/wording.h"

#include <adwaita.h>

struct _KkPlayPanel {
    GtkBox parent_instance;

    GtkWidget *restart_button;
    GtkWidget *back_button;
    GtkButton *pause_button;
    GtkWidget *step_button;
    GtkMenuButton *speed_button;
    GtkWidget *scenario_button;
    GtkBox *content;
    GtkWidget *story;
    GtkLabel *states;
    GtkLabel *progress;
    GtkLabel *warning;
    GtkLabel *wait_reason;
    GtkLabel *last_move;
    GtkLabel *move_reason;
    GtkBox *choices;

    KkDocument *document;
    KkDebugger *debugger;
    KkValueRow *dt_row;
    gboolean was_running;
};

G_DEFINE_FINAL_TYPE(KkPlayPanel, kk_play_panel, GTK_TYPE_BOX)

static void
say(GtkLabel *label, const char *text)
{
    gtk_widget_set_visible(GTK_WIDGET(label), text != NULL);
    if (text && !g_str_equal(text, gtk_label_get_text(label)))
        gtk_label_set_text(label, text);
}

static char *
dup_stack_text(const KkStatus *status)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < status->depth; i++) {
        g_string_append(text, i > 0 ? " › " : "");
        if (status->stack[i].is_paused)
            g_string_append_printf(text, _("%s (paused)"), status->stack[i].state);
        else
            g_string_append(text, status->stack[i].state);
    }
    return g_string_free(text, FALSE);
}

static char *
dup_progress(const KkStatus *status)
{
    const char *word = status->is_done            ? _("Ended")
                       : status->is_at_breakpoint ? _("At a breakpoint")
                       : status->is_paused        ? _("Paused")
                                                  : _("Running");
    if (status->tick < 0)
        return g_strdup(status->abilities & KK_CAN_CHOOSE && !status->is_done ? NULL : word);
    g_autofree char *tick = g_strdup_printf("%" G_GINT64_FORMAT, status->tick);
    /* Translators: as in "Paused · tick 12". */
    return g_strdup_printf(_("%s · tick %s"), word, tick);
}

/* While it runs, the text may grow but not shrink, or the buttons below would dodge the pointer. */
static void
steady_story(KkPlayPanel *self, const KkStatus *status)
{
    int height = status->is_paused && !self->was_running ? -1 : gtk_widget_get_height(self->story);
    gtk_widget_set_size_request(self->story, -1, status->tick > 0 ? height : -1);
    self->was_running = !status->is_paused;
}

static void
show_story(KkPlayPanel *self, const KkStatus *status)
{
    const KkMove *move = &status->last_move;
    g_autofree char *states = dup_stack_text(status);
    g_autofree char *progress = dup_progress(status);
    g_autofree char *arrow = move->from && move->to
                                 ? g_strdup_printf(_("Last arrow: %s → %s"), move->from, move->to)
                                 : NULL;
    say(self->states, states);
    gtk_widget_set_visible(gtk_widget_get_parent(GTK_WIDGET(self->states)), status->depth > 0);
    say(self->progress, progress);
    say(self->warning, status->warning);
    say(self->wait_reason, status->wait_reason);
    say(self->last_move, arrow);
    say(self->move_reason, arrow ? status->move_reason : NULL);
    steady_story(self, status);
}

/* Its target, and then its label or else its condition. */
static char *
dup_choice_text(KkPlayPanel *self, const KkMove *move)
{
    const KkElement *link = kk_move_find_link(move, kk_document_get_program(self->document));
    if (!link || link->tag == KK_TAG_STATE)
        return g_strdup_printf(_("Call %s"), move->to);
    const char *label = kk_element_get(link, KK_ATTR_LABEL);
    g_autofree char *detail = kk_dup_one_line(label ? label : link->text ? link->text : "");
    g_autofree char *way = link->tag == KK_TAG_BRANCH
                               ? g_strdup_printf(_("Go to %s"), move->to)
                               : g_strdup_printf(_("Interrupt %s for %s"), move->from, move->to);
    return *detail ? g_strdup_printf("%s — %s", way, detail) : g_steal_pointer(&way);
}

static void
on_choice_clicked(KkPlayPanel *self, GtkWidget *button)
{
    guint index = 0;
    while ((button = gtk_widget_get_prev_sibling(button)))
        index++;
    kk_instance_choose(kk_debugger_get_instance(self->debugger), index);
}

static GtkWidget *
add_choice_button(KkPlayPanel *self)
{
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", label, NULL);
    g_signal_connect_object(button, "clicked", G_CALLBACK(on_choice_clicked), self,
                            G_CONNECT_SWAPPED);
    gtk_box_append(self->choices, button);
    return button;
}

/* The buttons are used again, so that the focus stays among them. */
static void
show_choices(KkPlayPanel *self, const KkStatus *status)
{
    GtkWidget *button = gtk_widget_get_first_child(GTK_WIDGET(self->choices));
    for (guint i = 0; i < status->n_choices; i++) {
        g_autofree char *text = dup_choice_text(self, &status->choices[i]);
        button = button ? button : add_choice_button(self);
        say(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(button))), text);
        gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, text,
                                       -1);
        gtk_widget_set_tooltip_text(button, text);
        gtk_widget_show(button);
        button = gtk_widget_get_next_sibling(button);
    }
    for (; button; button = gtk_widget_get_next_sibling(button))
        gtk_widget_hide(button);
    gtk_widget_set_visible(GTK_WIDGET(self->choices), status->n_choices > 0);
}

static void
show_buttons(KkPlayPanel *self, KkInstance *instance)
{
    const KkStatus *status = kk_instance_get_status(instance);
    const KkInstanceInterface *functions = KK_INSTANCE_GET_IFACE(instance);
    const char *icon =
        status->is_paused ? "media-playback-start-symbolic" : "media-playback-pause-symbolic";
    const char *label = status->is_paused ? C_("play", "Run") : C_("play", "Pause");
    if (g_strcmp0(icon, gtk_button_get_icon_name(self->pause_button)) != 0) {
        g_object_set(self->pause_button, "icon-name", icon, "tooltip-text", label, NULL);
        gtk_accessible_update_property(GTK_ACCESSIBLE(self->pause_button),
                                       GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
    }
    gtk_widget_set_visible(self->restart_button, functions->restart != NULL);
    gtk_widget_set_visible(self->back_button, functions->step_back != NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->pause_button), functions->set_paused != NULL);
    gtk_widget_set_visible(self->step_button, functions->step != NULL);
}

/* @player may be NULL. */
static void
show_clock(KkPlayPanel *self, KkPlayer *player)
{
    gtk_widget_set_visible(GTK_WIDGET(self->speed_button), player != NULL);
    gtk_widget_set_visible(self->scenario_button, player != NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->dt_row), player != NULL);
    if (!player)
        return;
    /* Translators: ticks in a second. */
    g_autofree char *speed = g_strdup_printf(_("%u/s"), kk_player_get_speed(player));
    say(GTK_LABEL(gtk_menu_button_get_child(self->speed_button)), speed);
    kk_value_row_show(self->dt_row, kk_float(kk_player_get_dt(player)));
}

static void
update(KkPlayPanel *self)
{
    KkInstance *instance = kk_debugger_get_instance(self->debugger);
    gtk_widget_set_visible(GTK_WIDGET(self), instance != NULL);
    if (!instance)
        return;
    show_buttons(self, instance);
    show_clock(self, KK_IS_PLAYER(instance) ? KK_PLAYER(instance) : NULL);
    show_story(self, kk_instance_get_status(instance));
    show_choices(self, kk_instance_get_status(instance));
}

static void
on_dt_edited(KkPlayPanel *self, const KkScalar *dt)
{
    KkInstance *instance = kk_debugger_get_instance(self->debugger);
    if (KK_IS_PLAYER(instance))
        kk_player_set_dt(KK_PLAYER(instance), dt->real);
}

static void
on_states_clicked(KkPlayPanel *self)
{
    const KkStatus *status = kk_instance_get_status(kk_debugger_get_instance(self->debugger));
    const KkElement *state =
        status->depth > 0
            ? kk_document_find_state(self->document, status->stack[status->depth - 1].state)
            : NULL;
    if (state)
        kk_selection_reveal(kk_document_get_selection(self->document),
                            kk_place_of(state, KK_PART_TAG));
}

static void
finalize(GObject *object)
{
    g_object_unref(KK_PLAY_PANEL(object)->document);
    G_OBJECT_CLASS(kk_play_panel_parent_class)->finalize(object);
}

static void
kk_play_panel_class_init(KkPlayPanelClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_set_css_name(widget_class, "playpanel");
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/karakuri/Editor/debug/play-panel.ui");
    gtk_widget_class_bind_template_child(widget_class, KkPlayPanel, restart_button);
    gtk_widget_class_bind_template_child(widget_class, KkPlayPanel, back_button);
    gtk_widget_class_bind_template_child(widget_class, KkPlayPanel, pause_button);
    gtk_widget_class_bind_template_child(widget_class, KkPlayPanel, step_button);
    gtk_widget_class_bind_template_child(widget_class, KkPlayPanel, speed_button);
    gtk_widget_class_bind_template_child(widget_class, KkPlayPanel, scenario_button);
    gtk_widget_class_bind_template_child(widget_class, KkPlayPanel, content);
    gtk_widget_class_bind_template_child(widget_class, KkPlayPanel, story);
    gtk_widget_class_bind_template_child(widget_class, KkPlayPanel, states);
    gtk_widget_class_bind_template_child(widget_class, KkPlayPanel, progress);
    gtk_widget_class_bind_template_child(widget_class, KkPlayPanel, warning);
    gtk_widget_class_bind_template_child(widget_class, KkPlayPanel, wait_reason);
    gtk_widget_class_bind_template_child(widget_class, KkPlayPanel, last_move);
    gtk_widget_class_bind_template_child(widget_class, KkPlayPanel, move_reason);
    gtk_widget_class_bind_template_child(widget_class, KkPlayPanel, choices);
    gtk_widget_class_bind_template_callback(widget_class, on_states_clicked);
}

static void
kk_play_panel_init(KkPlayPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_autoptr(GMenuModel) speeds = kk_play_panel_new_speed_menu();
    gtk_menu_button_set_menu_model(self->speed_button, speeds);
}

GMenuModel *
kk_play_panel_new_speed_menu(void)
{
    static const guint SPEEDS[] = {1, 2, 5, 10, 30, 60, 600};
    GMenu *menu = g_menu_new();
    for (gsize i = 0; i < G_N_ELEMENTS(SPEEDS); i++) {
        g_autofree char *label = g_strdup_printf(
            ngettext("%u Tick a Second", "%u Ticks a Second", SPEEDS[i]), SPEEDS[i]);
        g_autoptr(GMenuItem) item = g_menu_item_new(label, NULL);
        g_menu_item_set_action_and_target(item, "win.play-speed", "u", SPEEDS[i]);
        g_menu_append_item(menu, item);
    }
    return G_MENU_MODEL(menu);
}

KkPlayPanel *
kk_play_panel_new(KkDocument *document)
{
    KkPlayPanel *self = g_object_new(KK_TYPE_PLAY_PANEL, NULL);
    self->document = g_object_ref(document);
    self->debugger = kk_debugger_for_document(document);
    self->dt_row =
        kk_value_row_new(_("Seconds in a tick"),
                         _("How much game time passes in each tick, at any speed"), KK_TYPE_FLOAT);
    gtk_widget_add_css_class(GTK_WIDGET(self->dt_row), "clock");
    gtk_box_append(self->content, kk_inputs_new(self->debugger));
    gtk_box_append(self->content, GTK_WIDGET(self->dt_row));
    g_signal_connect_object(self->dt_row, "edited", G_CALLBACK(on_dt_edited), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "flush", G_CALLBACK(kk_value_row_commit), self->dt_row,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->debugger, "changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
    update(self);
    return self;
}
