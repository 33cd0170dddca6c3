#include "table.h"

#include "game/default-ai.h"
#include "game/words.h"
#include "hand.h"
#include "labels.h"
#include "pile.h"
#include "plate.h"
#include "results.h"

struct _DfTable {
    AdwBin parent;
    /* From the bottom, clockwise. */
    DfHand *hands[N_SEATS];
    DfPlate *plates[N_SEATS];
    DfPile *pile;
    GtkWidget *revolution;
    GtkLabel *suit_lock;
    GtkWidget *sequence_lock;
    GtkLabel *prompt;
    GtkButton *play;
    DfResults *results;
    AdwToastOverlay *toasts;

    int near_seat;
    gboolean mid_turn; /* a turn has begun, and its move is yet to be made */
    Cards fresh;       /* what the near seat has got in the exchange */
    char *refusal;     /* why the present selection was refused */
    char *latest;      /* the last news that had words */
};

G_DEFINE_FINAL_TYPE(DfTable, df_table, ADW_TYPE_BIN)

static guint selection_changed;

static int
get_position(const DfTable *self, int seat)
{
    return (seat - self->near_seat + N_SEATS) % N_SEATS;
}

static int
get_acting_seat(const DfTable *self, const Game *game)
{
    return self->mid_turn || game_awaits(game) == AWAIT_RETURN ? game_state(game)->seat : NO_SEAT;
}

Cards
df_table_get_selection(DfTable *self)
{
    return df_hand_get_selection(self->hands[0]);
}

void
df_table_clear_selection(DfTable *self)
{
    df_hand_clear_selection(self->hands[0]);
}

static void
on_selection_changed(DfTable *self)
{
    g_clear_pointer(&self->refusal, g_free);
    g_signal_emit(self, selection_changed, 0);
}

void
df_table_begin_match(DfTable *self, int near_seat)
{
    self->near_seat = near_seat;
}

static void
show_toast(DfTable *self, const char *words)
{
    g_autofree char *text = g_utf8_make_valid(words, -1);
    g_autofree char *markup = g_markup_escape_text(g_strdelimit(text, "\n", ' '), -1);
    AdwToast *toast = adw_toast_new(markup);
    adw_toast_set_timeout(toast, 3);
    adw_toast_overlay_add_toast(self->toasts, toast);
}

void
df_table_hear(DfTable *self, const Game *game, const News *news)
{
    const GameState *state = game_state(game);
    g_clear_pointer(&self->refusal, g_free);
    char *words = describe_news(game, news, FALSE);
    if (words) {
        g_free(self->latest);
        self->latest = words;
    }
    if (news->kind == NEWS_REFUSED) {
        self->refusal = g_strdup(news->text);
    } else if (news->kind == NEWS_PLAYED) {
        CardList cards = play_in_order(&state->table.play, state->table.revolution);
        df_pile_add(self->pile, &cards, GTK_WIDGET(self->hands[get_position(self, news->seat)]));
    } else if (news->kind == NEWS_CLEARED || news->kind == NEWS_DEALT) {
        df_pile_sweep(self->pile);
    } else if (news->kind == NEWS_GAVE && news->other == self->near_seat) {
        self->fresh |= news->cards;
    } else if (news->kind == NEWS_SCRIPT_FAILED || news->kind == NEWS_SCRIPT_DETACHED) {
        show_toast(self, words);
    }

    gboolean is_move = news->kind == NEWS_PLAYED || news->kind == NEWS_PASSED;
    gboolean has_moved = is_move && news->seat == self->near_seat;
    if (is_move || news->kind == NEWS_TURN || news->kind == NEWS_DEALT)
        self->mid_turn = news->kind == NEWS_TURN;
    if (has_moved || news->kind == NEWS_DEALT)
        self->fresh = 0;
    if (has_moved || news->kind == NEWS_DEALT ||
        (news->kind == NEWS_GAVE && news->seat == self->near_seat))
        df_table_clear_selection(self);
}

static void
show_seat(DfTable *self, const Game *game, int seat, gboolean open_hands)
{
    const GameState *state = game_state(game);
    const Seat *player = &state->seats[seat];
    int position = get_position(self, seat);
    HandView view = {
        .cards = cards_in_order(player->hand, state->table.revolution),
        .face_up = player->human || open_hands,
        .fresh = player->human ? self->fresh : 0,
    };
    if (player->human && game_awaits(game) == AWAIT_PLAY)
        view.useless = player->hand & ~playable_cards(&state->table, player->hand);
    df_hand_show(self->hands[position], &view);
    gtk_widget_set_sensitive(GTK_WIDGET(self->hands[position]), player->human);
    df_plate_show(self->plates[position], state, seat, seat == get_acting_seat(self, game));
}

static void
show_conditions(DfTable *self, const Table *table)
{
    g_autofree char *suits = suits_to_text(table->suit_lock);
    g_autofree char *lock = g_strconcat("Suit lock ", suits, NULL);
    gtk_label_set_text(self->suit_lock, lock);
    gtk_widget_set_visible(GTK_WIDGET(self->suit_lock), table->suit_lock != 0);
    gtk_widget_set_visible(self->sequence_lock, table->sequence_lock);
    gtk_widget_set_visible(self->revolution, table->revolution);
    set_css_class(self, "in-revolution", table->revolution);
}

static char *
ask_for_play(const GameState *state)
{
    const Play *play = &state->table.play;
    if (play->shape == SHAPE_NONE)
        return g_strdup("Your turn: lead a single, a group or a run");
    if (!playable_cards(&state->table, state->seats[state->seat].hand))
        return g_strdup("Your turn: you have nothing to play on this, so pass");
    CardList list = play_in_order(play, state->table.revolution);
    g_autofree char *cards = card_list_to_text(&list);
    return g_strdup_printf("Your turn: beat %s from seat %d, or pass", cards, state->table_seat);
}

static char *
write_prompt(const DfTable *self, const Game *game, TableView view)
{
    const GameState *state = game_state(game);
    Await awaited = game_awaits(game);
    if (self->refusal)
        return g_strdup(self->refusal);
    if (awaited == AWAIT_PLAY)
        return ask_for_play(state);
    if (awaited == AWAIT_RETURN) {
        g_autofree char *got = cards_to_text(self->fresh, state->table.revolution);
        g_autofree char *owed = count_cards(state->owed);
        return g_strdup_printf("You get %s. Choose %s to give back", got, owed);
    }
    if (get_acting_seat(self, game) == NO_SEAT)
        return g_utf8_make_valid(self->latest ? self->latest : "", -1);
    return g_strdup_printf("Seat %d’s turn%s", state->seat, view.holding ? ": press Auto" : "");
}

/* The keyboard goes to whatever is next to be done, unless the player has put it elsewhere. */
static void
guide_focus(DfTable *self, gboolean results_appeared)
{
    GtkRoot *root = gtk_widget_get_root(GTK_WIDGET(self));
    GtkWidget *focus = gtk_root_get_focus(root);
    gboolean is_lost = !focus || !gtk_widget_is_visible(focus) || !gtk_widget_is_sensitive(focus);
    if (!is_lost && !(results_appeared && gtk_widget_get_native(focus) == GTK_NATIVE(root)))
        return;
    if (gtk_widget_get_visible(GTK_WIDGET(self->results)))
        gtk_widget_child_focus(GTK_WIDGET(self->results), GTK_DIR_TAB_FORWARD);
    else
        gtk_widget_grab_focus(GTK_WIDGET(self->hands[0]));
}

void
df_table_show(DfTable *self, const Game *game, TableView view)
{
    Await awaited = game_awaits(game);
    for (int seat = 0; seat < N_SEATS; seat++)
        show_seat(self, game, seat, view.open_hands);
    show_conditions(self, &game_state(game)->table);

    g_autofree char *prompt = write_prompt(self, game, view);
    gtk_label_set_text(self->prompt, prompt);
    set_css_class(self->prompt, "refusal", self->refusal != NULL);
    set_css_class(self->prompt, "urgent", awaited == AWAIT_PLAY || awaited == AWAIT_RETURN);
    gtk_button_set_label(self->play, awaited == AWAIT_RETURN ? "Give back" : "Play");

    gboolean was_shown = gtk_widget_get_visible(GTK_WIDGET(self->results));
    gboolean is_shown = (awaited == AWAIT_PROCEED || awaited == AWAIT_NOTHING) && !view.pausing;
    if (is_shown)
        df_results_show(self->results, game);
    gtk_widget_set_visible(GTK_WIDGET(self->results), is_shown);
    set_css_class(self, "showing-results", is_shown);
    guide_focus(self, is_shown && !was_shown);
}

static void
df_table_finalize(GObject *object)
{
    g_free(DF_TABLE(object)->refusal);
    g_free(DF_TABLE(object)->latest);
    G_OBJECT_CLASS(df_table_parent_class)->finalize(object);
}

static void
df_table_class_init(DfTableClass *class)
{
    static const char *const HANDS[] = {"near_hand", "left_hand", "far_hand", "right_hand"};
    static const char *const PLATES[] = {"near_plate", "left_plate", "far_plate", "right_plate"};
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = df_table_finalize;
    selection_changed = g_signal_new("selection-changed", DF_TYPE_TABLE, G_SIGNAL_RUN_LAST, 0, NULL,
                                     NULL, NULL, G_TYPE_NONE, 0);

    g_type_ensure(DF_TYPE_HAND);
    g_type_ensure(DF_TYPE_PILE);
    g_type_ensure(DF_TYPE_PLATE);
    g_type_ensure(DF_TYPE_RESULTS);
    gtk_widget_class_set_template_from_resource(widget_class, RESOURCE("table.ui"));
    for (gsize i = 0; i < N_SEATS; i++) {
        gssize offset = (gssize)(i * sizeof(gpointer));
        gtk_widget_class_bind_template_child_full(widget_class, HANDS[i], FALSE,
                                                  G_STRUCT_OFFSET(DfTable, hands) + offset);
        gtk_widget_class_bind_template_child_full(widget_class, PLATES[i], FALSE,
                                                  G_STRUCT_OFFSET(DfTable, plates) + offset);
    }
    gtk_widget_class_bind_template_child(widget_class, DfTable, pile);
    gtk_widget_class_bind_template_child(widget_class, DfTable, revolution);
    gtk_widget_class_bind_template_child(widget_class, DfTable, suit_lock);
    gtk_widget_class_bind_template_child(widget_class, DfTable, sequence_lock);
    gtk_widget_class_bind_template_child(widget_class, DfTable, prompt);
    gtk_widget_class_bind_template_child(widget_class, DfTable, play);
    gtk_widget_class_bind_template_child(widget_class, DfTable, results);
    gtk_widget_class_bind_template_child(widget_class, DfTable, toasts);
    gtk_widget_class_bind_template_callback(widget_class, on_selection_changed);
}

static void
df_table_init(DfTable *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
