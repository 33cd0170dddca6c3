#include "labels.h"

char *
name_seat(const GameState *state, int seat)
{
    return g_strdup_printf("Seat %d%s", seat, state->seats[seat].human ? " (you)" : "");
}

char *
count_cards(int count)
{
    return g_strdup_printf("%d card%s", count, count == 1 ? "" : "s");
}

void
set_css_class(gpointer widget, const char *name, gboolean wanted)
{
    (wanted ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(widget, name);
}
