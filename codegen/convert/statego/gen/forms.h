/* The forms between dollar signs, such as $include:file$, $statemachine$ and $m:name(a)$. */
#pragma once

#include "convert/statego/gen/draft.h"

/* Adds to @out what @line becomes when its first form is replaced. In a file template, fewer forms
 * work than in a state's text. */
KkPsggStep kk_psgg_rewrite_form(KkPsggDraft *draft, const KkPsggLine *line, GArray *out);
