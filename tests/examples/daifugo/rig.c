#include "rig.h"

#include "game/words.h"
#include "support/harness.h"

Cards
cards_from(const char *text)
{
    g_auto(GStrv) words = g_strsplit(text, " ", -1);
    Cards cards = 0;
    for (char **word = words; *word != NULL; word++) {
        if (**word == '\0')
            continue;
        Card card = card_parse(*word);
        REQUIRE(card >= 0);
        cards |= CARD_BIT(card);
    }
    return cards;
}

const char *
text_of(Cards cards)
{
    g_autofree char *text = cards_to_text(cards, FALSE);
    return format_text("%s", text);
}

static void
note_news(const Game *game, const News *news, gpointer data)
{
    g_autofree char *line = describe_news(game, news, FALSE);
    if (line != NULL)
        g_string_append_printf(data, "%s\n", line);
}

Rig *
rig_new(const GameSettings *settings)
{
    GameSettings defaults = game_default_settings();
    Rig *rig = g_new0(Rig, 1);
    rig->news = g_string_new(NULL);
    rig->game = game_new(settings != NULL ? settings : &defaults, note_news, rig->news);
    rig->state = (GameState *)game_state(rig->game);
    for (int seat = 0; seat < N_SEATS; seat++)
        game_set_human(rig->game, seat, TRUE);
    rig_settle(rig);
    return rig;
}

void
rig_free(Rig *rig)
{
    game_free(rig->game);
    g_string_free(rig->news, TRUE);
    g_free(rig);
}

void
rig_settle(Rig *rig)
{
    for (;;) {
        if (game_awaits(rig->game) == AWAIT_TICK)
            game_tick(rig->game);
        else if (game_awaits(rig->game) == AWAIT_SCRIPT)
            g_main_context_iteration(NULL, TRUE);
        else
            return;
    }
}

gboolean
rig_try(Rig *rig, const char *cards)
{
    REQUIRE(game_awaits(rig->game) == AWAIT_PLAY);
    int turn = rig->state->turn;
    rig->state->seats[rig->state->seat].hand |= cards_from(cards);
    game_choose(rig->game, cards_from(cards));
    rig_settle(rig);
    return rig->state->turn > turn || game_awaits(rig->game) == AWAIT_PROCEED;
}

void
rig_play(Rig *rig, const char *moves)
{
    g_auto(GStrv) each = g_strsplit(moves, ",", -1);
    for (char **move = each; *move != NULL; move++) {
        if (!rig_try(rig, g_str_equal(g_strstrip(*move), "pass") ? "" : *move))
            FAIL("'%s' was refused:\n%s", *move, rig->news->str);
    }
}

void
rig_go_out(Rig *rig, const char *cards)
{
    rig->state->seats[rig->state->seat].hand = 0;
    rig_play(rig, cards);
}

void
rig_revolt(Rig *rig)
{
    rig_play(rig, "6♠ 6♥ 6♦ 6♣, pass, pass, pass");
    REQUIRE(rig->state->table.revolution);
}
