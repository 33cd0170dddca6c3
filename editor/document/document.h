/* An open machine: its undo history, its problems and what is selected. It has no widgets.
 *
 * Every change goes through the functions of edits.h. Elements stay valid for as long as the
 * document does, even when deleted; kk_document_contains() tells whether one is still in it.
 *
 * Signals:
 *   "changed" (const KkChange *)  after each command, undo and redo; the problems are up to date
 *   "flush"                       asks views to commit what is still being typed
 * Properties, read-only: "modified", "can-undo", "can-redo". */
#pragma once

#include "check/program.h"
#include "document/change.h"
#include "document/selection.h"
#include "model/layout.h"

#define KK_TYPE_DOCUMENT (kk_document_get_type())
G_DECLARE_FINAL_TYPE(KkDocument, kk_document, KK, DOCUMENT, GObject)

/* Takes @machine. With NULL, starts one that has no states. */
KkDocument *kk_document_new(KkMachine *machine);

/* The same for the document's whole life, though its root may be replaced. */
const KkMachine *kk_document_get_machine(KkDocument *self);
KkSelection *kk_document_get_selection(KkDocument *self);

/* These hold until the next change. A problem's `place` says where it is. */
const KkProgram *kk_document_get_program(KkDocument *self);
const KkDiagnostics *kk_document_get_problems(KkDocument *self);
/* A warning from an import stays until what it points at is edited, or it is dismissed. */
gboolean kk_document_can_dismiss(KkDocument *self, const KkDiagnostic *problem);
void kk_document_dismiss(KkDocument *self, const KkDiagnostic *problem);
const KkLayoutIndex *kk_document_get_layout(KkDocument *self);

gboolean kk_document_contains(KkDocument *self, const KkElement *element);
/* NULL if no state has the name. */
KkElement *kk_document_find_state(KkDocument *self, const char *name);

/* Makes all the edits between them one command. They nest, and the outermost label is used. Within
 * a command, the program and problems are those from before it. */
void kk_document_begin(KkDocument *self, const char *label);
void kk_document_end(KkDocument *self);

void kk_document_undo(KkDocument *self);
void kk_document_redo(KkDocument *self);
/* NULL if there is nothing to undo or redo. */
const char *kk_document_get_undo_label(KkDocument *self);
const char *kk_document_get_redo_label(KkDocument *self);

/* Commits what is still being typed, and ends its burst. Saving, undo and redo do this themselves.
 */
void kk_document_flush(KkDocument *self);

gboolean kk_document_is_modified(KkDocument *self);
void kk_document_mark_saved(KkDocument *self);
