/* What the editor makes of a game's lines, and the lines that it answers with. No sockets. */
#include "../document/fixture.h"

#include "attach/game.h"
#include "document/tuning.h"
#include "model/fingerprint.h"

#include <math.h>
#include <string.h>

#define BODY                                                                                       \
    "<param name='sight' type='float' value='8' max='30'/><param name='motto' type='string'/>"     \
    "<var name='hits' type='int'/><event name='bell'/>"                                            \
    "<state name='A'><branch to='B'/></state><state name='B' kind='end'/>"

#define VIEW                                                                                       \
    "view 1 running 12\nenter 1 - A\nenter 9 A B\nframe A - -\nframe B 3 0.5\nparam sight 8\n"     \
    "param motto \"\"\nvar hits -4\nend\n"

typedef struct {
    KkDocument *document;
    KkGame *game;
    KkInstance *instance;
    KkReplyReader *reader;
} Session;

static void
close_session(Session *session)
{
    kk_reply_reader_free(session->reader);
    g_object_unref(session->game);
    g_object_unref(session->document);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Session, close_session)

static void
pass_on(const KkReply *reply, gpointer game)
{
    kk_game_hear(game, reply);
}

static const char *
orders_of(Session session)
{
    g_autofree char *orders = kk_game_take_orders(session.game);
    return format_text("%s", orders);
}

static void
say(Session session, const char *lines)
{
    kk_reply_reader_feed(session.reader, lines, strlen(lines));
    kk_game_settle(session.game);
}

static const char *
hello_of(Session session)
{
    g_autofree char *print = kk_machine_dup_fingerprint(kk_document_get_machine(session.document));
    return format_text("hello 1 M %s c\n", print);
}

/* Attached, and watching the first of two instances. */
static Session
open_session(void)
{
    Session session = {.document = open_body(BODY)};
    session.game = kk_game_new(session.document);
    session.instance = KK_INSTANCE(session.game);
    session.reader = kk_reply_reader_new(pass_on, session.game);
    say(session, hello_of(session));
    say(session, "instance 1 running A \"the%20gate\"\ninstance 2 running A \"\"\n");
    CHECK_STR(orders_of(session), "watch 1\n");
    return session;
}

static void
tune(Session session, const char *name, KkScalar value)
{
    const KkProgram *program = kk_document_get_program(session.document);
    kk_edit_tune(session.document, kk_program_find_decl(program, name), value, FALSE);
}

static const char *
difference_of(Session session)
{
    g_autofree char *difference = kk_game_dup_difference(session.game);
    return format_text("%s", difference ? difference : "");
}

static guint
count_members(Session session)
{
    return g_list_model_get_n_items(kk_roster_get_list(kk_game_get_roster(session.game)));
}

TEST(shows_a_view_only_when_it_is_whole_however_it_is_cut)
{
    g_auto(Session) session = open_session();
    for (const char *next = replaced(VIEW, "\n", " later words\r\nunknown line\n"); *next; next++) {
        if (strstr(next, "end"))
            REQUIRE(kk_instance_get_status(session.instance)->depth == 0);
        say(session, (char[]){*next, '\0'});
    }
    const KkStatus *status = kk_instance_get_status(session.instance);
    REQUIRE(status->depth == 2);
    CHECK_STR(status->stack[1].state, "B");
    CHECK_FLOAT(status->stack[1].elapsed, 0.5);
    CHECK_INT(status->stack[0].ticks, -1);
    CHECK_INT(status->tick, 12);
    CHECK_STR(status->last_move.from, "A");
    CHECK_INT(g_list_model_get_n_items(G_LIST_MODEL(kk_instance_get_journal(session.instance))), 2);
    CHECK_STR(kk_game_get_watched(session.game)->label, "the gate");
    KkScalar value;
    CHECK(kk_instance_get_value(session.instance, "sight", &value) &&
          kk_scalar_equal(value, kk_float(8)));
    CHECK(kk_instance_get_value(session.instance, "hits", &value) && value.integer == -4);
}

TEST(takes_odd_values_and_leaves_out_those_of_another_type)
{
    g_auto(Session) session = open_session();
    say(session, "view 1 done 1\nparam sight nan\nparam motto \"%FF%22\"\nvar hits true\nend\n");
    KkScalar value;
    CHECK(kk_instance_get_value(session.instance, "sight", &value) && isnan(value.real));
    REQUIRE(kk_instance_get_value(session.instance, "motto", &value));
    CHECK_STR(value.string, "\uFFFD\"");
    CHECK(!kk_instance_get_value(session.instance, "hits", &value));
    CHECK(!(kk_instance_get_status(session.instance)->abilities & KK_CAN_STEP));
}

TEST(sends_only_the_last_value_of_what_changed_and_again_after_a_restart)
{
    g_auto(Session) session = open_session();
    tune(session, "sight", kk_float(9));
    tune(session, "sight", kk_float(9.5));
    CHECK_STR(orders_of(session), "set * sight 9.5\n");
    CHECK_STR(orders_of(session), "");
    tune(session, "sight", kk_float(31));
    CHECK_STR(orders_of(session), "");
    kk_document_undo(session.document);
    CHECK_STR(orders_of(session), "set * sight 8\n");

    kk_instance_set_breakpoints(session.instance, (const char *[]){"B", NULL});
    kk_game_lose(session.game);
    tune(session, "sight", kk_float(2));
    CHECK_STR(orders_of(session), "");
    say(session, hello_of(session));
    CHECK_STR(orders_of(session), "break B\nset * sight 2\n");
    say(session, hello_of(session));
    CHECK_STR(orders_of(session), "break B\nset * sight 2\n");
}

TEST(the_users_text_cannot_become_an_order)
{
    g_auto(Session) session = open_session();
    tune(session, "motto", kk_string("a \"門\"%\npause *"));
    kk_instance_set_breakpoints(session.instance, (const char *[]){"A\npause *", "", NULL});
    CHECK_STR(orders_of(session), "set * motto \"a%20%22門%22%25%0Apause%20%2A\"\n");
    g_autofree char *long_text = g_strnfill(4096, 'x');
    tune(session, "motto", kk_string(long_text));
    CHECK_STR(orders_of(session), "");
    kk_game_settle(session.game);
    CHECK_CONTAINS(kk_instance_get_status(session.instance)->warning, "motto is too long");
}

TEST(tells_another_version_from_other_values)
{
    g_auto(Session) session = open_session();
    say(session, replaced(VIEW, "sight 8", "sight 5"));
    CHECK_STR(difference_of(session), "In the game, sight is 5.");
    kk_game_send_differences(session.game);
    CHECK_STR(orders_of(session), "set * sight 8\n");
    CHECK_STR(difference_of(session), "");
    say(session, "error \"out%0Aof%20range\"\nbeat\nbeat\n");
    CHECK_CONTAINS(kk_instance_get_status(session.instance)->warning, "out of range");
    CHECK_STR(difference_of(session), "In the game, sight is 5.");

    tune(session, "sight", kk_float(3));
    kk_game_settle(session.game);
    CHECK(!kk_game_is_other_version(session.game));
    kk_edit_set_child_text(session.document, state_of(session.document, "A"), KK_TAG_WAIT, "bell");
    kk_game_settle(session.game);
    CHECK(kk_game_is_other_version(session.game));
    kk_document_undo(session.document);
    kk_game_settle(session.game);
    CHECK(!kk_game_is_other_version(session.game));
}

TEST(goes_to_the_first_that_hits_a_breakpoint_and_leaves_one_that_has_gone)
{
    g_auto(Session) session = open_session();
    say(session, "hit 2 B\nhit 3 B\ninstance 2 paused B \"\"\ninstance 3 paused B \"\"\n");
    CHECK_STR(orders_of(session), "watch 2\n");
    say(session, VIEW "view 2 paused 7\nframe B - -\nend\n");
    CHECK(kk_instance_get_status(session.instance)->is_at_breakpoint);
    CHECK_INT(kk_instance_get_status(session.instance)->tick, 7);
    CHECK_INT(kk_roster_count_paused(kk_game_get_roster(session.game)), 2);

    for (int i = 0; i < 4; i++) {
        CHECK_INT(count_members(session), 3);
        say(session, "beat\ninstance 3 paused B \"\"\n");
    }
    CHECK_INT(count_members(session), 1);
    CHECK_INT(kk_roster_count_paused(kk_game_get_roster(session.game)), 1);
    CHECK_STR(orders_of(session), "watch 3\n");
}

TEST(skips_what_is_too_large_and_carries_on)
{
    g_auto(Session) session = open_session();
    g_autofree char *huge = g_strnfill(1 << 17, 'x');
    say(session, format_text("instance 7 running A \"%s\"\nview 1 running 1\n", huge));
    const char *value = format_text("param motto \"%.60000s\"\n", huge);
    for (int i = 0; i < 80; i++)
        say(session, value);
    say(session, "end\n");
    CHECK_INT(count_members(session), 2);
    CHECK_INT(kk_instance_get_status(session.instance)->tick, -1);
    say(session, VIEW);
    CHECK_INT(kk_instance_get_status(session.instance)->tick, 12);
}

static void
append_nonsense(GString *out, GRand *random)
{
    static const char *const WORDS[] = {
        "hello 1 M x c",
        "instance",
        "beat",
        "hit",
        "error",
        "bye",
        "view 1 paused 3",
        "enter",
        "frame",
        "param",
        "var",
        "end",
        "1",
        "2",
        "0",
        "-1",
        "99999999999999999999",
        "1e999",
        "running",
        "done",
        "A",
        "B",
        "-",
        "sight",
        "motto",
        "\"",
        "\"\"",
        "\"%\"",
        "\"%00\"",
        "\"%C3\"",
        "\xff",
        "門",
        "nan",
        "",
        (VIEW),
        "instance 1 running A \"\"\n",
    };
    for (int n_words = g_rand_int_range(random, 1, 7); n_words > 0; n_words--)
        g_string_append_printf(out, "%s%c", WORDS[g_rand_int_range(random, 0, G_N_ELEMENTS(WORDS))],
                               n_words > 1 ? ' ' : '\n');
    if (g_rand_int_range(random, 0, 4) == 0)
        out->str[g_rand_int_range(random, 0, (gint32)out->len)] = (char)g_rand_int(random);
}

TEST(nonsense_gives_only_valid_text_and_well_formed_orders)
{
    const char *count = g_getenv("RANDOM_COUNT");
    g_autoptr(GRegex) order = g_regex_new("^(watch [1-9][0-9]*\n)*$", 0, 0, NULL);
    for (guint seed = 0; seed < (count ? g_ascii_strtoull(count, NULL, 10) : 50); seed++) {
        g_auto(Session) session = open_session();
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        for (int burst = 0; burst < 200; burst++) {
            g_autoptr(GString) bytes = g_string_new(NULL);
            append_nonsense(bytes, random);
            kk_reply_reader_feed(session.reader, bytes->str, bytes->len);
            kk_game_settle(session.game);
            const KkStatus *status = kk_instance_get_status(session.instance);
            g_autofree char *orders = kk_game_take_orders(session.game);
            g_autofree char *difference = kk_game_dup_difference(session.game);
            const char *texts[] = {status->warning, status->last_move.from, difference,
                                   status->depth > 0 ? status->stack[0].state : NULL};
            for (gsize i = 0; i < G_N_ELEMENTS(texts); i++)
                REQUIRE(!texts[i] || g_utf8_validate(texts[i], -1, NULL));
            REQUIRE(g_regex_match(order, orders, 0, NULL));
        }
        say(session, format_text("\n%sinstance 1 running A \"\"\n", hello_of(session)));
        say(session, VIEW);
        if (kk_instance_get_status(session.instance)->tick != 12)
            FAIL("seed %u does not recover", seed);
    }
}
