/* Undo and redo. A command is a list of steps, and a step swaps what it holds with what the machine
 * has, so doing, undoing and redoing are one operation. Private to document/. */
#pragma once

#include "model/place.h"

typedef struct {
    KkElement *element;
    int part; /* a KkAttr, KK_PART_TEXT, or KK_PART_TAG for the element's place in the tree */
    const char *value; /* the one that the machine does not have now */
    KkElement *parent; /* for KK_PART_TAG: where it is while linked */
    KkElement *before;
} KkStep;

/* Commands with the same key, soon after one another, become one. */
typedef struct {
    gconstpointer subject; /* NULL never merges */
    int part;
} KkMergeKey;

/* A part whose burst no pause ends. */
#define KK_MERGE_DRAG G_MAXINT

typedef struct KkHistory KkHistory;

KkHistory *kk_history_new(KkMachine *machine);
void kk_history_free(KkHistory *history);

/* Each of these changes the machine, and adds to the pending steps. Setting the value that is
 * there already does neither, and returns FALSE. */
gboolean kk_history_set(KkHistory *history, KkElement *element, int part, const char *value);
void kk_history_insert(KkHistory *history, KkElement *parent, KkElement *child, KkElement *before);
void kk_history_remove(KkHistory *history, KkElement *element);

/* Takes back the pending steps. */
void kk_history_cancel(KkHistory *history);

/* These return the steps that were just taken, as an array of KkStep that the caller owns, or NULL
 * if there were none. */
GArray *kk_history_commit(KkHistory *history, const char *label, KkMergeKey key);
GArray *kk_history_undo(KkHistory *history);
GArray *kk_history_redo(KkHistory *history);

/* NULL if there is nothing to undo or redo. */
const char *kk_history_get_undo_label(const KkHistory *history);
const char *kk_history_get_redo_label(const KkHistory *history);

void kk_history_end_burst(KkHistory *history);
void kk_history_mark_saved(KkHistory *history);
void kk_history_mark_unsaved(KkHistory *history);
gboolean kk_history_is_saved(const KkHistory *history);
