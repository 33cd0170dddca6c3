/* References to cells, such as [[init]], [[branch:0:1]] and [[::S_MENU:state>>lc]]. */
#pragma once

#include "convert/statego/gen/draft.h"

/* Adds to @out what @line becomes when its first reference is replaced. */
KkPsggStep kk_psgg_rewrite_reference(KkPsggDraft *draft, const KkPsggLine *line, GArray *out);
