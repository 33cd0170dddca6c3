/* The do-not-edit mark, a comment that StateGo can put at the end of each line of a region. */
#pragma once

#include "convert/statego/gen/job.h"

/* Marks the lines of @text, if the config asks for that. Returns FALSE after reporting an error at
 * @origin. */
gboolean kk_psgg_mark_lines(KkPsggJob *job, GString *text, KkPsggOrigin origin);
