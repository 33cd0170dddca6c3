/* Where paths really lead, once symbolic links are followed. */
#pragma once

#include <glib.h>

/* @path with every link resolved, even where it does not exist yet. It is absolute, unless the
 * current folder is gone. */
char *kk_resolve_links(const char *path);

/* Whether @path leads to @folder, or to something inside it. */
gboolean kk_path_lies_within(const char *path, const char *folder);
