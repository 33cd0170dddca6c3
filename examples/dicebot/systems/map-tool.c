#include "core/scan.h"
#include "core/system.h"
#include "maptool/formula.h"

enum {
    MAX_ITEMS = 100
};

static bool
draw_items(const char *command, const char *keyword, bool draws_all, Reply *reply)
{
    if (!scan_word(&command, keyword) || !scan_spaces(&command) || *command == '\0')
        return false;
    g_autoptr(GPtrArray) items = split_items(command, SPACES);
    if (items->len > MAX_ITEMS)
        reply_fail(reply, "%s takes at most %d items", keyword, MAX_ITEMS);
    g_string_append_printf(reply->text, "(%s ", keyword);
    print_items(items, " ", reply->text);
    g_string_append(reply->text, ")" THEN);
    roll_items(reply, items, draws_all ? items->len : 1, " ");
    return true;
}

static void
handle(const char *command, Reply *reply)
{
    if (!draw_items(command, "pick", false, reply) && !draw_items(command, "shuffle", true, reply))
        formula_answer(command, reply);
}

const GameSystem map_tool_system = {
    .id = "MapTool",
    .name = "MapTool",
    .sort_key = "MapTool",
    .help = "2d6 + d4/2      Dice and decimals, with + - * / and parentheses\n"
            "Math.max(d6,3)  JavaScript's functions, such as floor, round, sqrt and pow\n"
            "4d6d1  4d6dh1   Drop the lowest, or the highest\n"
            "4d6k3  4d6kl3   Keep the highest, or the lowest\n"
            "2d6r3           Reroll while below 3\n"
            "2d6rk3 2d6rc3   Reroll once, and keep the new face, or the higher\n"
            "5d6s4           Count the faces of 4 or more\n"
            "2d6e            Explode: the top face rolls again and adds\n"
            "5d6es8 5d6o     Explode, and count the dice that reach 8, or take the best\n"
            "3d6u4  3d6l2    Cap each face at 4, or raise it to 2\n"
            "3d6a1u6         Add 1 to each face first. Also a1l3, and s to subtract\n"
            "pick a b c      Draw one item\n"
            "shuffle a b c   Draw them all\n",
    .prefixes = STRINGS("."),
    .handler = handle,
    .lacks_secrets = true,
    .lacks_preprocessing = true,
    .lacks_common_commands = true,
};
