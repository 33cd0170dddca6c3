/* StateGo's camel and snake case, which split words otherwise than Karakuri's own. */
#pragma once

#include "convert/statego/text.h"

typedef enum {
    KK_PSGG_AS_WRITTEN,
    KK_PSGG_LOWER_CAMEL, /* S_GO_home gives sGOHome */
    KK_PSGG_UPPER_CAMEL, /* and SGOHome */
    KK_PSGG_SNAKE,       /* HTTPDoor2Go gives httpdoor_2_go */
} KkPsggCasing;

GString *kk_psgg_change_case(KkSlice text, KkPsggCasing casing);
