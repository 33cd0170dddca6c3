/* What was made from what, in the syntax that Make, Ninja and CMake read. */
#pragma once

#include <glib.h>

/* Both are lists of paths; @inputs must not be empty. */
GString *kk_depfile_text(const GPtrArray *products, const GPtrArray *inputs);

/* FALSE if @path is a file that holds something other than a depfile. */
gboolean kk_depfile_may_replace(const char *path);
