/* The files that were last opened or saved. */
#pragma once

#include <gio/gio.h>

void kk_recent_add(const char *path);

/* The paths of those that still exist, newest first. */
GStrv kk_recent_list(void);
/* The same, as items that open them. */
GMenuModel *kk_recent_build_menu(void);
