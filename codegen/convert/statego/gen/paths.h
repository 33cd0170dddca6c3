/* Paths that were typed on Windows. Every folder and result here is absolute. */
#pragma once

#include "convert/statego/text.h"

/* Takes '\' for '/', and a name that differs only in case where there is no exact one. */
char *kk_psgg_resolve_path(const char *folder, KkSlice typed);

/* With every link followed, even if the file does not exist yet. @path may be relative. NULL if
 * the links go round. */
char *kk_psgg_dup_real_path(const char *path);

gboolean kk_psgg_is_beneath(const char *path, const char *folder);

/* The way from @folder to @path. */
char *kk_psgg_dup_relative_path(const char *path, const char *folder);

/* The git work tree that holds @folder, or NULL. */
char *kk_psgg_find_work_tree(const char *folder);
