/* What the editor remembers between runs, in $XDG_CONFIG_HOME/karakuri/editor.ini. Several editors
 * may share the file, so load it just before changing it. */
#pragma once

#include <glib.h>

/* Empty if the file is missing or damaged. */
GKeyFile *kk_preferences_load(void);
/* Nothing here is the user's work, so a failure passes in silence. */
void kk_preferences_store(GKeyFile *preferences);

/* Both give @fallback for a value that is missing or makes no sense. */
int kk_preferences_get_size(GKeyFile *preferences, const char *group, const char *key,
                            int fallback);
gboolean kk_preferences_get_flag(GKeyFile *preferences, const char *group, const char *key,
                                 gboolean fallback);
