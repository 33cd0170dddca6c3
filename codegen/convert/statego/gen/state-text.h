/* A state's text: a template, rewritten until nothing is left to rewrite. */
#pragma once

#include "convert/statego/gen/job.h"

/* The job owns the result. Returns NULL after reporting an error. A fault that StateGo passes over
 * gives an empty text and a warning. */
const char *kk_psgg_get_state_text(KkPsggJob *job, KkPsggValue template, const KkPsggState *state);

/* The table for the job's state_texts. */
GHashTable *kk_psgg_state_texts_new(void);
