/* What a game system can rely on, shown with one that uses more than the bundled ones do. */
#include "core/answer.h"
#include "support/harness.h"

#include <string.h>

static const D66Entry OMENS[] = {{25, "an owl"}, {52, "a crow"}, {0}};

static const Table TABLES[] = {
    {"ROLLED", "Omen", .order = D66_AS_ROLLED, .d66_entries = OMENS},
    {"UP", "Omen", .order = D66_ASCENDING, .d66_entries = OMENS},
    {"DOWN", "Omen", .order = D66_DESCENDING, .d66_entries = OMENS},
    {"SIZE", "Size", 3, 2, .entries = STRINGS("tiny", "small", "large")},
    {0},
};

/* Shows what it is given, but declines whatever has a B. */
static void
echo(const char *command, Reply *reply)
{
    if (g_regex_match_simple("^(E:|1D4|S9)[^B]*$", command, 0, 0))
        g_string_append(reply->text, command);
}

static const GameSystem SYSTEM = {
    .prefixes = STRINGS("E:", "1D4", "S9"),
    .handler = echo,
    .tables = TABLES,
};

/* The reply's text, after "secret " if it is that. */
static const char *
ask(const char *message, const char *rands)
{
    g_autoptr(Dice) dice = dice_new_listed(rands, NULL);
    g_autoptr(Reply) reply = answer_message(&SYSTEM, dice, message, strlen(message));
    return format_text("%s%s", reply->secret ? "secret " : "", reply->text->str);
}

TEST(preprocessing_trims_and_uppercases)
{
    CHECK_STR(ask(" \te:xyz a comment", ""), "E:XYZ");
}

TEST(preprocessing_folds_only_valid_arithmetic)
{
    CHECK_STR(ask("E:((1+2)*(0-4))x(7/2u)", ""), "E:-12X4");
    CHECK_STR(ask("E:((1/0)+(1+1))(2+)()(x)(1d6)", ""), "E:((1/0)+2)(2+)()(X)(1D6)");
    CHECK_STR(ask("E:)(3)(", ""), "E:)3(");
}

TEST(preprocessing_gives_sides_to_dice_without)
{
    CHECK_STR(ask("E:2d+(1+2)D>=1D8,D,4DX,5D", ""), "E:2D6+3D6>=1D8,D,4DX,5D6");
}

TEST(system_commands_come_before_common_ones)
{
    CHECK_STR(ask("1d4+(1+1)", ""), "1D4+2");
    CHECK_STR(ask("1d6+(1+1)", "6:3"), "(1D6+(1+1)) ＞ 3[3]+(1+1) ＞ 5");
}

TEST(a_command_may_start_with_the_secret_mark)
{
    CHECK_STR(ask("s9", ""), "S9");
    CHECK_STR(ask("ss9", ""), "secret S9");
    CHECK_STR(ask("size", "2:1,2:1,2:1"), "Size(3) ＞ tiny");
    CHECK_STR(ask("ssize", "2:2,2:1,2:2"), "secret Size(5) ＞ large");
}

TEST(a_declined_command_goes_on_with_its_mark)
{
    CHECK_STR(ask("S9B0", ""), "secret (9B0) ＞ 0,0,0,0,0,0,0,0,0");
    CHECK_STR(ask("SE:B", ""), "");
}

TEST(d66_tables_keep_their_order)
{
    CHECK_STR(ask("ROLLED", "6:5,6:2"), "Omen(52) ＞ a crow");
    CHECK_STR(ask("ROLLED", "6:2,6:5"), "Omen(25) ＞ an owl");
    CHECK_STR(ask("UP", "6:5,6:2"), "Omen(25) ＞ an owl");
    CHECK_STR(ask("DOWN", "6:2,6:5"), "Omen(52) ＞ a crow");
}

TEST(a_gap_in_a_table_is_an_error)
{
    CHECK_STR(ask("UP", "6:1,6:1"), "Error: Omen has no entry for 11");
    CHECK_STR(ask("SIZE", "2:2,2:2,2:2"), "Error: Size has no entry for 6");
}
