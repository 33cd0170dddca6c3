/* The input is what a game sends to the editor, which has probe.ksm open. There is no socket. */
#include "fuzz/fuzz.h"

#include "attach/game.h"
#include "model/load.h"

typedef struct {
    KkGame *game;
    GString *heard; /* a line for each reply */
} Listener;

static void
note(const KkReply *reply, gpointer heard)
{
    const char *texts[] = {reply->machine, reply->fingerprint, reply->language, reply->state,
                           reply->text};
    g_string_append_printf(heard, "\n%d %" G_GINT64_FORMAT, reply->kind, reply->id);
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++)
        g_string_append_printf(heard, " %s", texts[i] ? texts[i] : "-");
}

static void
expect_showable(KkGame *game)
{
    const KkStatus *status = kk_instance_get_status(KK_INSTANCE(game));
    g_autofree char *difference = kk_game_dup_difference(game);
    expect_utf8(difference);
    expect_utf8(status->warning);
    expect_utf8(status->move_reason);
    expect_utf8(status->last_move.from);
    expect_utf8(status->last_move.to);
    for (guint i = 0; i < status->depth; i++)
        expect_utf8(status->stack[i].state);
    KkScalar word;
    if (kk_instance_get_value(KK_INSTANCE(game), "word", &word) && word.type == KK_TYPE_STRING)
        expect_utf8(word.string);
}

/* Nothing that a game says can add words or lines to an order. */
static void
expect_sound_orders(KkGame *game)
{
    static GRegex *sound;
    if (!sound)
        sound =
            g_regex_new("\\A(watch [0-9]+\n|set ([0-9]+|\\*) [A-Za-z]+ [!-~]+\n)*\\z", 0, 0, NULL);
    kk_game_send_differences(game);
    g_autofree char *orders = kk_game_take_orders(game);
    if (!g_regex_match(sound, orders, 0, NULL))
        fuzz_fail(orders, "the orders are well-formed");
}

static void
hear(const KkReply *reply, gpointer data)
{
    Listener *listener = data;
    note(reply, listener->heard);
    kk_game_hear(listener->game, reply);
}

static KkDocument *
get_document(void)
{
    static KkDocument *document;
    if (!document) {
        g_autoptr(KkDiagnostics) diagnostics = kk_diagnostics_new();
        const char *path = kk_machine_get_path(get_fixture("tests/link/probe.ksm")->machine);
        document = kk_document_new(kk_machine_load(path, diagnostics));
    }
    return document;
}

gboolean
fuzz_try(const char *bytes, gsize length)
{
    g_autoptr(KkGame) game = kk_game_new(get_document());
    g_autoptr(GString) in_pieces = g_string_new(NULL);
    Listener listener = {game, in_pieces};
    g_autoptr(KkReplyReader) reader = kk_reply_reader_new(hear, &listener);
    for (gsize start = 0, size = 1; start < length; start += size, size += size / 2 + 1) {
        kk_reply_reader_feed(reader, bytes + start, MIN(size, length - start));
        kk_game_settle(game);
        expect_showable(game);
    }
    expect_sound_orders(game);

    g_autoptr(GString) at_once = g_string_new(NULL);
    g_autoptr(KkReplyReader) other = kk_reply_reader_new(note, at_once);
    kk_reply_reader_feed(other, bytes, length);
    EXPECT_SAME(in_pieces->str, at_once->str);
    expect_utf8(at_once->str);
    return kk_game_is_there(game);
}
