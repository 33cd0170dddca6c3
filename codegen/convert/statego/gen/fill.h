/* Fills the {%0} and {%N} of macros. Each returns FALSE after reporting a fill that never ends, and
 * gives a result that lasts as long as the draft. */
#pragma once

#include "convert/statego/gen/draft.h"

/* @arguments are KkSlices. A missing or empty one gives an error text. */
gboolean kk_psgg_fill_strictly(KkPsggDraft *draft, KkSlice macro, const GArray *arguments,
                               KkSlice *result);

/* Fills the macro @name once for each line of @value, which stays as it is if there is no such
 * macro. */
gboolean kk_psgg_apply_line_macro(KkPsggDraft *draft, KkSlice name, KkPsggFiller *value);

/* @text as a comment in the language of the output. */
gboolean kk_psgg_comment(KkPsggDraft *draft, const char *text, KkSlice *result);
