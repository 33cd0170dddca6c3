#include "scores.h"

#include "game/words.h"
#include "labels.h"

enum {
    NAME_COLUMN = 1 /* numbers are to its right */
};

/* @cells ends with NULL. */
static void
add_row(GtkGrid *grid, int row, const char *css_class, const char *const *cells)
{
    for (int column = 0; cells[column]; column++) {
        GtkWidget *label = gtk_label_new(cells[column]);
        gtk_label_set_xalign(GTK_LABEL(label), column > NAME_COLUMN ? 1 : 0);
        gtk_widget_set_hexpand(label, column == NAME_COLUMN);
        gtk_widget_add_css_class(label, css_class);
        gtk_grid_attach(grid, label, column, row, 1, 1);
    }
}

static void
start_over(GtkGrid *grid, const char *const *headings)
{
    for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(grid)));)
        gtk_grid_remove(grid, child);
    add_row(grid, 0, "column-heading", headings);
}

void
show_standings(GtkGrid *grid, const GameState *state)
{
    static const char *const RANKS[N_SEATS] = {"1st", "2nd", "3rd", "4th"};
    gboolean scored = FALSE;
    for (int seat = 0; seat < N_SEATS; seat++)
        scored |= state->seats[seat].total != 0;

    start_over(grid, (const char *[]){"Rank", "Player", "Total", NULL});
    for (int rank = 0; rank < N_SEATS; rank++) {
        const Seat *seat = &state->seats[state->standings[rank]];
        g_autofree char *name = name_seat(state, state->standings[rank]);
        g_autofree char *total = g_strdup_printf("%d", seat->total);
        add_row(grid, rank + 1, seat->human ? "own" : "other",
                (const char *[]){scored ? RANKS[rank] : "–", name, total, NULL});
    }
}

void
show_places(GtkGrid *grid, const GameState *state)
{
    start_over(grid, (const char *[]){"Place", "Player", "Points", "Total", NULL});
    for (int i = 0; i < N_SEATS; i++) {
        const Seat *seat = &state->seats[i];
        if (seat->place == NO_PLACE)
            continue;
        g_autofree char *place =
            g_strconcat(place_name(seat->place), seat->fouled ? " (foul)" : "", NULL);
        g_autofree char *name = name_seat(state, i);
        g_autofree char *points = g_strdup_printf("%+d", seat->points);
        g_autofree char *total = g_strdup_printf("%d", seat->total);
        add_row(grid, seat->place + 1, seat->human ? "own" : "other",
                (const char *[]){place, name, points, total, NULL});
    }
}
