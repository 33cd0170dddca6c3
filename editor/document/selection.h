/* What the user is working on. Views talk to one another only through this and the document.
 *
 * It holds any number of states, groups and stickies; or one arrow; or one declaration. With
 * nothing selected, the machine itself is meant.
 *
 * Signals:
 *   "changed"
 *   "group-changed"               another group was opened
 *   "reveal" (const KkPlace *)    the canvas scrolls to the selection. Unless the part is
 *                                 KK_PART_TAG, the inspector also focuses that value, and selects
 *                                 the stretch, or all of it if the length is 0. */
#pragma once

#include "model/place.h"

#include <glib-object.h>

#define KK_TYPE_SELECTION (kk_selection_get_type())
G_DECLARE_FINAL_TYPE(KkSelection, kk_selection, KK, SELECTION, GObject)

/* In the order in which they were selected. */
const GPtrArray *kk_selection_get_items(KkSelection *self);
/* NULL unless exactly one thing is selected. */
const KkElement *kk_selection_get_single(KkSelection *self);
gboolean kk_selection_contains(KkSelection *self, const KkElement *element);

/* NULL selects nothing. */
void kk_selection_set(KkSelection *self, const KkElement *element);
void kk_selection_set_all(KkSelection *self, const GPtrArray *elements);
void kk_selection_toggle(KkSelection *self, const KkElement *element);

/* A `call` has no element, so its state is selected in its place. The second returns that state, or
 * NULL if no call is meant. */
void kk_selection_set_call(KkSelection *self, const KkElement *state);
const KkElement *kk_selection_get_call(KkSelection *self);

/* The group that the canvas shows the inside of; NULL for the top level. */
const KkElement *kk_selection_get_group(KkSelection *self);
void kk_selection_open_group(KkSelection *self, const KkElement *group);

/* Selects what @place belongs to, opens the group that it lies in, and emits "reveal". */
void kk_selection_reveal(KkSelection *self, KkPlace place);

/* For the document. While held, signals wait. */
struct _KkDocument;
KkSelection *kk_selection_new(struct _KkDocument *document);
void kk_selection_hold(KkSelection *self);
void kk_selection_release(KkSelection *self);
/* Drops what has left the machine or the open group. After a reload, finds its namesakes. */
void kk_selection_prune(KkSelection *self);
