#include "cthulhu.h"
#include "core/judge.h"

DEFINE_JUDGE(Cthulhu, cthulhu, "CC(?<b>B)?(?<malfunction>\\d+)?(?:<=(?<target>[-+*/\\d]+))?")

const GameSystem cthulhu_system = {
    .id = "Cthulhu",
    .name = "クトゥルフ神話TRPG",
    .sort_key = "くとうるふしんわTRPG",
    .help = "CC<=60          Roll 1D100 against a skill. 1 is critical, and 100 fumbles\n"
            "CCB<=60         The same, but 1 to 5 are critical, and 96 to 100 fumble\n"
            "CCB(97)<=60     With a weapon that malfunctions from 97 up\n",
    .prefixes = STRINGS("CCB?"),
    .handler = cthulhu_handler,
};
