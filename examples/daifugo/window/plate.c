#include "plate.h"

#include "game/words.h"
#include "labels.h"

struct _DfPlate {
    GtkBox parent;
    GtkLabel *name;
    GtkLabel *script;
    GtkLabel *count;
    GtkLabel *deed;
    GtkWidget *turn;
};

G_DEFINE_FINAL_TYPE(DfPlate, df_plate, GTK_TYPE_BOX)

static char *
describe_deed(const Seat *seat, gboolean revolution)
{
    if (seat->deed != DEED_PLAYED)
        return g_strdup(seat->deed == DEED_PASSED ? "Passed" : "No move yet");
    g_autofree char *cards = cards_to_text(seat->previous, revolution);
    return g_strconcat("Played ", cards, NULL);
}

static char *
describe_count(const Seat *seat)
{
    if (seat->place != NO_PLACE)
        return g_strconcat(seat->fouled ? "Foul: " : "", place_name(seat->place), NULL);
    return count_cards(cards_count(seat->hand));
}

void
df_plate_show(DfPlate *self, const GameState *state, int seat, gboolean has_turn)
{
    const Seat *player = &state->seats[seat];
    g_autofree char *name = name_seat(state, seat);
    g_autofree char *script = player->script ? g_filename_display_basename(player->script) : NULL;
    g_autofree char *count = describe_count(player);
    g_autofree char *deed = describe_deed(player, state->table.revolution);
    gtk_label_set_text(self->name, name);
    gtk_label_set_text(self->script, script ? script : "");
    gtk_label_set_text(self->count, count);
    gtk_label_set_text(self->deed, deed);
    gtk_widget_set_visible(self->turn, has_turn);
    set_css_class(self, "current", has_turn);
    set_css_class(self, "placed", player->place != NO_PLACE);
    set_css_class(self, "fouled", player->fouled);
}

static void
df_plate_class_init(DfPlateClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, RESOURCE("plate.ui"));
    gtk_widget_class_bind_template_child(widget_class, DfPlate, name);
    gtk_widget_class_bind_template_child(widget_class, DfPlate, script);
    gtk_widget_class_bind_template_child(widget_class, DfPlate, count);
    gtk_widget_class_bind_template_child(widget_class, DfPlate, deed);
    gtk_widget_class_bind_template_child(widget_class, DfPlate, turn);
}

static void
df_plate_init(DfPlate *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
