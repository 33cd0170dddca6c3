/* Questions, errors and file choosers. All are modal, and all their text is plain. */
#pragma once

#include "base/diagnostics.h"

#include <adwaita.h>

/* A dialog whose only response so far is "cancel". */
AdwMessageDialog *kk_dialog_new(gpointer parent, const char *heading, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

/* Adds a response that calls @chosen with the dialog and its parent. Enter
 * chooses a suggested response, or else cancels. */
typedef void (*KkResponseFunc)(GObject *dialog, gpointer parent);
void kk_dialog_add(AdwMessageDialog *dialog, const char *id, const char *label,
                   AdwResponseAppearance appearance, KkResponseFunc chosen);
/* The same for a response that is already there. */
void kk_dialog_on(AdwMessageDialog *dialog, const char *id, KkResponseFunc chosen);

/* @comfort, which may be NULL, follows the errors and says what became of the user's work. */
AdwMessageDialog *kk_dialog_new_for_faults(gpointer parent, const char *heading,
                                           const KkDiagnostics *diagnostics, const char *comfort);
void kk_dialog_show_faults(gpointer parent, const char *heading, const KkDiagnostics *diagnostics,
                           const char *comfort);

typedef void (*KkPathFunc)(gpointer parent, const char *path, gconstpointer data);

typedef struct {
    const char *title;
    const char *kind;            /* such as "State machines" */
    const char *extension;       /* with no dot */
    const char *other_extension; /* that an existing file may have, or NULL */
    const char *beside;          /* a file in whose folder to start, or NULL */
    const char *stem;   /* the name to suggest for a new file; NULL to choose existing ones */
    KkPathFunc chosen;  /* called for each file; not at all if the user cancels */
    gconstpointer data; /* must outlive the chooser */
} KkFileRequest;

/* A new file's name gets the extension if it lacks it. The user has agreed to replace any file. */
void kk_dialog_choose_file(gpointer parent, const KkFileRequest *request);
