#include "onse-tool.h"
#include "core/judge.h"

DEFINE_JUDGE(OnseTool, onse_tool, "(?<count>\\d+)OT>=(?<target>\\d+)")

static const Table TABLES[] = {
    {
        .command = "TOOLS",
        .name = "オンセツール決定表",
        .count = 1,
        .sides = 6,
        .entries = STRINGS("ココフォリア", "ユドナリウム", "TRPGスタジオ", "Quoridorn",
                           "FoundryVTT", "ゆとチャadv."),
    },
    {0},
};

const GameSystem onse_tool_system = {
    .id = "OnseTool",
    .name = "オンセツールTRPG",
    .sort_key = "おんせつうるTRPG",
    .help = "3OT>=10         Roll 3D6 to reach 10. Two sixes are critical; all ones fumble\n"
            "TOOLS           Roll for an online session tool\n",
    .prefixes = STRINGS("\\d+OT"),
    .handler = onse_tool_handler,
    .tables = TABLES,
};
