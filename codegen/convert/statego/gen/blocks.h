/* The blocks of a state template, from "<<<?condition" to ">>>". */
#pragma once

#include "convert/statego/gen/draft.h"

/* Keeps or deletes the first block. */
KkPsggStep kk_psgg_rewrite_block(KkPsggDraft *draft);
