/* Reads the cards that the window shows. It never looks at the game. */
#include "desktop/probe/probe.h"

#include "window/card-button.h"

#include <string.h>

#define CARD_SPOT "card:"

static gboolean
is_card_spot(const char *spot)
{
    return g_str_has_prefix(spot, CARD_SPOT);
}

/* At its left edge, since the next card covers the rest. */
static char *
locate_card(const char *spot)
{
    g_autofree char *name = describe_card(card_parse(spot + strlen(CARD_SPOT)));
    g_autofree char *path = g_strconcat("near_hand > ", name, NULL);
    GtkWidget *card = find_widget(path);
    return card ? describe_point(card, gtk_widget_get_width(card) / 6.0,
                                 gtk_widget_get_height(card) / 2.0)
                : NULL;
}

static gboolean
is_selected(GtkWidget *button)
{
    return gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(button));
}

static gboolean
is_playable(GtkWidget *button)
{
    g_autofree char *other = gtk_test_accessible_check_property(
        GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, "Cannot be played now");
    return other != NULL;
}

static char *
list_cards(GtkWidget *hand, gboolean (*is_wanted)(GtkWidget *button))
{
    GString *out = g_string_new(NULL);
    for (GtkWidget *button = hand ? gtk_widget_get_first_child(hand) : NULL; button;
         button = gtk_widget_get_next_sibling(button)) {
        Card card = df_card_button_get_card(DF_CARD_BUTTON(button));
        if (is_wanted && !is_wanted(button))
            continue;
        g_autofree char *text =
            card == CARD_BACK ? g_strdup("#") : cards_to_text(CARD_BIT(card), FALSE);
        g_string_append_printf(out, "%s%s", out->len ? " " : "", text);
    }
    return g_string_free(out, FALSE);
}

static char *
answer_cards(const char *hand)
{
    return list_cards(find_widget(hand), NULL);
}

static char *
answer_selected(const char *unused G_GNUC_UNUSED)
{
    return list_cards(find_widget("near_hand"), is_selected);
}

static char *
answer_playable(const char *unused G_GNUC_UNUSED)
{
    return list_cards(find_widget("near_hand"), is_playable);
}

static char *
answer_log(const char *unused G_GNUC_UNUSED)
{
    return collect_text(find_widget("log"));
}

static const Question QUESTIONS[] = {
    {"cards", answer_cards}, /* in this hand, with # for a back */
    {"selected", answer_selected}, {"playable", answer_playable}, {"state", answer_log}, {0},
};

const ProbeExtras PROBE_EXTRAS = {
    .questions = QUESTIONS,
    .is_own_spot = is_card_spot,
    .locate_own = locate_card,
};
