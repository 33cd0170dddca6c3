/* Paths and faults, as the user is shown them. */
#pragma once

#include "base/diagnostics.h"

#include <gio/gio.h>

/* Valid UTF-8, with ~ for the home folder. */
char *kk_label_dup_path(const char *path);
/* The same, for the folder that @path is in. */
char *kk_label_dup_folder_of(const char *path);

/* The first @limit errors, each with its file, line and column, and a count of the rest. */
char *kk_label_dup_faults(const KkDiagnostics *diagnostics, guint limit);

/* Adds an item whose @label is plain text, with no mnemonic. @target may be NULL. */
void kk_menu_append_plain(GMenu *menu, const char *label, const char *action, GVariant *target);
