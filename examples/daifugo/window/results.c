#include "results.h"

#include "labels.h"
#include "scores.h"

struct _DfResults {
    GtkBox parent;
    GtkLabel *title;
    GtkGrid *scores;
    GtkButton *onward;
};

G_DEFINE_FINAL_TYPE(DfResults, df_results, GTK_TYPE_BOX)

static void
set_words(DfResults *self, const char *title, const char *button, const char *action)
{
    gtk_label_set_text(self->title, title);
    gtk_button_set_label(self->onward, button);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(self->onward), action);
}

void
df_results_show(DfResults *self, const Game *game)
{
    const GameState *state = game_state(game);
    if (game_awaits(game) == AWAIT_NOTHING) {
        int winner = state->standings[0];
        g_autofree char *title = g_strdup_printf("Seat %d wins the match", winner);
        set_words(self, state->seats[winner].human ? "You win the match!" : title, "Play again",
                  "win.new-match");
        show_standings(self->scores, state);
    } else {
        g_autofree char *title = g_strdup_printf("Round %d is over", state->round);
        set_words(self, title, state->round < state->rounds ? "Next round" : "Final standings",
                  "win.proceed");
        show_places(self->scores, state);
    }
}

static void
df_results_class_init(DfResultsClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, RESOURCE("results.ui"));
    gtk_widget_class_bind_template_child(widget_class, DfResults, title);
    gtk_widget_class_bind_template_child(widget_class, DfResults, scores);
    gtk_widget_class_bind_template_child(widget_class, DfResults, onward);
}

static void
df_results_init(DfResults *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
