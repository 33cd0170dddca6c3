/* Regular expressions, read as .NET reads them. */
#pragma once

#include "convert/statego/gen/draft.h"

/* The job owns it. Returns NULL after noting a fault. */
const GRegex *kk_psgg_compile_pattern(KkPsggDraft *draft, KkSlice pattern);

/* Narrows @text to the first match, or to nothing. Returns FALSE after reporting a search that
 * takes too long. */
gboolean kk_psgg_match(KkPsggDraft *draft, const GRegex *regex, KkSlice *text);
