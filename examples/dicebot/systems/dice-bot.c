#include "core/system.h"

const GameSystem dice_bot_system = {
    .id = "DiceBot",
    .name = "DiceBot",
    .sort_key = "*たいすほつと",
    .help = "2D6+1>=8        Add dice, and compare. Also D20, and 3D for 3D6\n"
            "4D6KH3          Keep the highest 3. Also KL, DH, DL, MAX and MIN\n"
            "1D100/10U       Divide, rounding up. R is to the nearest; else down\n"
            "5B6>=4          List the faces, and count those that match\n"
            "D66             Tens and ones. D66A sorts them up, and D66D down\n"
            "C(1+4/3)        Calculate\n"
            "choice2[a,b,c]  Draw items. Also choice a b c, and choice[A-F]\n"
            "x3 2D6          Repeat a command\n"
            "S2D6            Make any command secret\n",
};
