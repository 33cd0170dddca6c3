#include "typed-cards.h"

typedef struct {
    const Game *game;
    Cards hand;
    Cards named;                   /* the cards that were typed in full */
    int wanted[HIGHEST_VALUE + 1]; /* how often each value was typed alone */
} Request;

static int
parse_value(const char *word)
{
    for (int value = LOWEST_VALUE; value <= HIGHEST_VALUE; value++) {
        if (g_ascii_strcasecmp(word, value_name(value)) == 0)
            return value;
    }
    return 0;
}

/* Gives the problem with @word, or NULL. */
static char *
add_word(Request *request, const char *word)
{
    Card card = g_str_equal(word, "joker") ? JOKER : card_parse(word);
    int value = parse_value(word);
    if (value != 0)
        request->wanted[value]++;
    else if (card < 0)
        return g_strdup_printf("'%s' is no card. Type help for examples.", word);
    else if (cards_hold(request->named, card))
        return g_strdup_printf("'%s' is there twice.", word);
    else
        request->named |= CARD_BIT(card);
    return NULL;
}

static Cards
spare_cards(const Request *request, int value)
{
    return request->hand & cards_of_value(value) & ~request->named;
}

/* Adds the wanted cards of @value and above to @chosen in each way, until one is legal. Else 0. */
static Cards
find_legal(const Request *request, Cards chosen, int value)
{
    if (value > HIGHEST_VALUE) {
        g_autofree char *fault = game_explain(request->game, chosen);
        return fault == NULL ? chosen : 0;
    }
    for (Cards suits = 0; suits < CARD_BIT(N_SUITS); suits++) {
        Cards some = suits << card_from(value, SUIT_SPADES);
        if (cards_count(some) != request->wanted[value] || (some & ~spare_cards(request, value)))
            continue;
        Cards legal = find_legal(request, chosen | some, value + 1);
        if (legal != 0)
            return legal;
    }
    return 0;
}

Cards
read_typed_cards(const Game *game, const char *line, char **problem)
{
    const GameState *state = game_state(game);
    Request request = {.game = game, .hand = state->seats[state->seat].hand};

    g_auto(GStrv) words = g_strsplit_set(line, " \t,", -1);
    for (char **word = words; *word != NULL; word++) {
        if (**word != '\0' && (*problem = add_word(&request, *word)) != NULL)
            return 0;
    }

    Cards plainest = request.named;
    for (int value = LOWEST_VALUE; value <= HIGHEST_VALUE; value++) {
        Cards spare = spare_cards(&request, value);
        if (cards_count(spare) < request.wanted[value]) {
            *problem = g_strdup_printf("You do not hold enough %ss for that.", value_name(value));
            return 0;
        }
        plainest |= cards_first(spare, request.wanted[value], FALSE);
    }
    if (plainest == 0) {
        *problem = g_strdup("Type some cards, or pass, or help.");
        return 0;
    }

    /* An illegal choice goes to the machine all the same, which refuses it with the reason. */
    Cards legal = find_legal(&request, request.named, LOWEST_VALUE);
    return legal != 0 ? legal : plainest;
}
