#include "pile.h"

#include "card-texture.h"

enum {
    MAX_SHOWN = 3,
    MIN_HEIGHT = 84,
    NATURAL_HEIGHT = 210,
    MOTION_MS = 260,

    /* In the units of a card. */
    STEP = 44,
    STAGGER = 36, /* from the left edge of one play to that of the next */
    HEADROOM = 24,
};

struct _DfPile {
    GtkWidget parent;
    CardList plays[MAX_SHOWN]; /* the latest first */
    int n_plays;
    gboolean swept;          /* the plays are only on their way out */
    graphene_point_t source; /* of the latest play, from the middle */
    AdwAnimation *motion;
};

G_DEFINE_FINAL_TYPE(DfPile, df_pile, GTK_TYPE_WIDGET)

static int
get_units_across(const CardList *cards)
{
    return CARD_WIDTH + STEP * (cards->length - 1);
}

/* About the origin. @shade darkens it, from 0 to 1. */
static void
append_play(DfPile *self, GtkSnapshot *snapshot, const CardList *cards, int width, float shade)
{
    int height = width * CARD_HEIGHT / CARD_WIDTH;
    int step = width * STEP / CARD_WIDTH;
    int left = -(width + step * (cards->length - 1)) / 2;
    int top = -height / 2;
    GskRoundedRect outline;
    gsk_rounded_rect_init_from_rect(&outline, &GRAPHENE_RECT_INIT(0, 0, width, height),
                                    (float)width * CARD_RADIUS / CARD_WIDTH);
    for (int i = 0; i < cards->length; i++) {
        gtk_snapshot_save(snapshot);
        gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT(left + step * i, top));
        append_card(snapshot, cards->at[i], width, gtk_widget_get_scale_factor(GTK_WIDGET(self)));
        gtk_snapshot_push_rounded_clip(snapshot, &outline);
        gtk_snapshot_append_color(snapshot, &(GdkRGBA){0, 0.1F, 0.06F, shade}, &outline.bounds);
        gtk_snapshot_pop(snapshot);
        gtk_snapshot_restore(snapshot);
    }
}

static void
append_empty_place(GtkSnapshot *snapshot, int width)
{
    const GdkRGBA line = {1, 1, 1, 0.16F};
    float height = (float)width * CARD_HEIGHT / CARD_WIDTH;
    GskRoundedRect outline;
    gsk_rounded_rect_init_from_rect(&outline,
                                    &GRAPHENE_RECT_INIT(-width / 2.0F, -height / 2, width, height),
                                    (float)width * CARD_RADIUS / CARD_WIDTH);
    gtk_snapshot_append_border(snapshot, &outline, (float[]){2, 2, 2, 2},
                               (GdkRGBA[]){line, line, line, line});
}

static void
df_pile_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    DfPile *self = DF_PILE(widget);
    int across = gtk_widget_get_width(widget);
    int down = gtk_widget_get_height(widget);
    /* The longest runs are drawn smaller, and so is all else in a tall window. */
    int room = MAX(get_units_across(&self->plays[0]) + 4 * STAGGER, 6 * CARD_WIDTH);
    int width = MIN(down * CARD_WIDTH / (CARD_HEIGHT + HEADROOM), across * CARD_WIDTH / room);
    float done = (float)adw_animation_get_value(self->motion);
    graphene_point_t middle = {(float)(across >> 1), (float)(down >> 1)};
    gtk_snapshot_translate(snapshot, &middle);
    if (self->swept)
        append_empty_place(snapshot, width);

    gtk_snapshot_push_opacity(snapshot, self->swept ? 1 - done : 1);
    if (self->swept)
        gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT(done * (float)width, 0));
    float flight = self->swept ? 0 : 1 - done;
    for (int i = self->n_plays - 1; i >= 0; i--) {
        float depth = MAX((float)i - flight, 0);
        gtk_snapshot_save(snapshot);
        if (i == 0)
            gtk_snapshot_translate(
                snapshot, &GRAPHENE_POINT_INIT(self->source.x * flight, self->source.y * flight));
        gtk_snapshot_translate(
            snapshot, &GRAPHENE_POINT_INIT(-depth * (float)width * STAGGER / CARD_WIDTH, 0));
        gtk_snapshot_rotate(snapshot, -4 * depth);
        append_play(self, snapshot, &self->plays[i], width, 0.2F * depth);
        gtk_snapshot_restore(snapshot);
    }
    gtk_snapshot_pop(snapshot);
}

static void
df_pile_measure(GtkWidget *widget G_GNUC_UNUSED, GtkOrientation orientation G_GNUC_UNUSED,
                int for_size G_GNUC_UNUSED, int *minimum, int *natural, int *baseline G_GNUC_UNUSED,
                int *natural_baseline G_GNUC_UNUSED)
{
    *minimum = MIN_HEIGHT;
    *natural = NATURAL_HEIGHT;
}

static void
set_name(DfPile *self, const char *name)
{
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void
df_pile_add(DfPile *self, const CardList *cards, GtkWidget *source)
{
    self->n_plays = self->swept ? 1 : MIN(self->n_plays + 1, MAX_SHOWN);
    self->swept = FALSE;
    for (int i = self->n_plays - 1; i > 0; i--)
        self->plays[i] = self->plays[i - 1];
    self->plays[0] = *cards;

    GtkWidget *widget = GTK_WIDGET(self);
    graphene_rect_t bounds = {0};
    if (gtk_widget_compute_bounds(source, widget, &bounds)) {
        graphene_rect_offset(&bounds, -gtk_widget_get_width(widget) / 2.0F,
                             -gtk_widget_get_height(widget) / 2.0F);
        graphene_rect_get_center(&bounds, &self->source);
    }
    adw_animation_play(self->motion);

    g_autoptr(GString) name = g_string_new("On the table:");
    for (int i = 0; i < cards->length; i++) {
        g_autofree char *card = describe_card(cards->at[i]);
        g_string_append_printf(name, "%s %s", i ? "," : "", card);
    }
    set_name(self, name->str);
}

void
df_pile_sweep(DfPile *self)
{
    if (self->swept)
        return;
    self->swept = TRUE;
    adw_animation_play(self->motion);
    set_name(self, "The table is empty");
}

static void
on_motion(double value G_GNUC_UNUSED, gpointer widget)
{
    gtk_widget_queue_draw(widget);
}

static void
df_pile_dispose(GObject *object)
{
    g_clear_object(&DF_PILE(object)->motion);
    G_OBJECT_CLASS(df_pile_parent_class)->dispose(object);
}

static void
df_pile_class_init(DfPileClass *class)
{
    G_OBJECT_CLASS(class)->dispose = df_pile_dispose;
    GTK_WIDGET_CLASS(class)->measure = df_pile_measure;
    GTK_WIDGET_CLASS(class)->snapshot = df_pile_snapshot;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "pile");
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
df_pile_init(DfPile *self)
{
    self->motion =
        adw_timed_animation_new(GTK_WIDGET(self), 0, 1, MOTION_MS,
                                adw_callback_animation_target_new(on_motion, self, NULL));
    df_pile_sweep(self);
}
