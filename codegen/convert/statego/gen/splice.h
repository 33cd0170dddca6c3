/* Puts code into the marked regions of the user's own source files. */
#pragma once

#include "convert/statego/gen/job.h"

gboolean kk_psgg_splice(KkPsggJob *job);
