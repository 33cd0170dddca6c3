/* Where macros are defined: in the source file, in the macro file, and in setting.ini. */
#pragma once

#include "convert/statego/gen/job.h"

/* Sets the job's macros. @source is the text of the source file, and may be empty. */
gboolean kk_psgg_load_macros(KkPsggJob *job, KkPsggValue source);
void kk_psgg_macros_free(KkPsggMacros *macros);

/* An undefined macro is empty. */
KkPsggValue kk_psgg_find_macro(const KkPsggJob *job, KkSlice name);
