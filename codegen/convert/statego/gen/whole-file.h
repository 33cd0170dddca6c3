/* Writes a whole file from the file template, as its directives say. */
#pragma once

#include "convert/statego/gen/job.h"

gboolean kk_psgg_write_whole_file(KkPsggJob *job);
