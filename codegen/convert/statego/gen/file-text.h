/* Expands a file template, or the command of a region: a banner, and then the states' code. */
#pragma once

#include "convert/statego/gen/job.h"

#define KK_PSGG_BANNER "psggConverterLib.dll converted from "

/* The banner has the way to the .psgg from @source_name, which is gen_src or gen_hpp. Lines end in
 * CRLF. Returns NULL after reporting an error. */
GString *kk_psgg_expand_file(KkPsggJob *job, KkPsggValue template, gsize indent,
                             const char *source_name);
