#include "request.h"

enum {
    MODE_SUIT_BOUND = 8,
    MODE_SEQUENCE_BOUND = 16,
};

/* A hash, since a script that knew the match's seed could work out the deal. */
static guint64
seed_for_turn(const ScriptView *view)
{
    g_autofree char *text =
        g_strdup_printf("%" G_GUINT64_FORMAT " %d", view->match_seed, view->turn);
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);
    digest[16] = '\0';
    return g_ascii_strtoull(digest, NULL, 16);
}

static int
table_mode(const Table *table)
{
    return (int)table->play.shape | (table->suit_lock ? MODE_SUIT_BOUND : 0) |
           (table->sequence_lock ? MODE_SEQUENCE_BOUND : 0);
}

static void
append_line(GString *request, const char *start, Cards cards, gboolean revolution)
{
    CardList list = cards_in_order(cards, revolution);
    g_string_append(request, start);
    for (int i = 0; i < list.length; i++)
        g_string_append_printf(request, " %d:%d", card_suit(list.at[i]), card_value(list.at[i]));
    g_string_append_c(request, '\n');
}

/* Tries every subset of the hand, so that CanPlay() knows nothing that the rules do not. */
static void
append_legal_plays(GString *request, const ScriptView *view)
{
    Cards cards = 0;
    do {
        if (judge_play(&view->table, view->hand, cards, NULL) == VERDICT_LEGAL)
            append_line(request, "play", cards, view->table.revolution);
        cards = (cards - view->hand) & view->hand;
    } while (cards != 0);
}

char *
request_write(const ScriptView *view)
{
    const Table *table = &view->table;
    GString *request = g_string_new(NULL);

    g_string_append_printf(request, "seed %" G_GUINT64_FORMAT "\n", seed_for_turn(view));
    g_string_append_printf(request, "rank %d\nsuit %u\nmode %d\nrevolution %d\n",
                           play_strongest(&table->play, table->revolution), table->suit_lock,
                           table_mode(table), table->revolution ? 1 : 0);
    append_line(request, "hand", view->hand, table->revolution);
    append_line(request, "table", table->play.cards, table->revolution);
    for (int i = 0; i < SCRIPT_N_OTHERS; i++) {
        g_autofree char *start = g_strdup_printf("other %d", view->others[i].count);
        append_line(request, start, view->others[i].previous, table->revolution);
    }
    append_legal_plays(request, view);
    return g_string_free(request, FALSE);
}

/* Gives -1 if @word names no card. */
static Card
read_card(const char *word)
{
    g_auto(GStrv) parts = g_strsplit(word, ":", 2);
    guint64 suit, value;
    if (g_strv_length(parts) != 2 ||
        !g_ascii_string_to_unsigned(parts[0], 10, 0, SUIT_CLUBS, &suit, NULL) ||
        !g_ascii_string_to_unsigned(parts[1], 10, 0, HIGHEST_VALUE, &value, NULL))
        return -1;
    return card_from((int)value, (int)suit);
}

gboolean
request_read_answer(const char *line, const char *path, Cards *cards, GError **error)
{
    if (g_str_has_prefix(line, "error ")) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_FAILED, line + strlen("error "));
        return FALSE;
    }

    g_auto(GStrv) words = g_strsplit(line, " ", -1);
    if (g_strcmp0(words[0], "cards") != 0) {
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, "%s: the result is garbled", path);
        return FALSE;
    }
    *cards = 0;
    for (char **word = words + 1; *word; word++) {
        Card card = read_card(*word);
        if (card < 0) {
            g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                        "%s: result holds a card that is not in the deck", path);
            return FALSE;
        }
        if (cards_hold(*cards, card)) {
            g_autofree char *name = cards_to_text(CARD_BIT(card), FALSE);
            g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, "%s: result holds %s twice",
                        path, name);
            return FALSE;
        }
        *cards |= CARD_BIT(card);
    }
    return TRUE;
}
