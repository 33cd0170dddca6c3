/* Reading a machine's <layout>, which may be missing, stale or faulty. */
#pragma once

#include "model/machine.h"

/* Finds the layout's elements by what they are about. It holds until the layout is edited. */
typedef struct KkLayoutIndex KkLayoutIndex;

KkLayoutIndex *kk_layout_index_new(const KkMachine *machine);
void kk_layout_index_free(KkLayoutIndex *index);

/* The <node> or <thumbnail> of @state, or NULL. */
KkElement *kk_layout_index_find(const KkLayoutIndex *index, const KkElement *state, KkTag tag);

/* The group that a state, group or sticky is folded into. NULL is the top level, which also takes
 * whatever names a missing group, and groups that lie within themselves. */
KkElement *kk_layout_index_get_group(const KkLayoutIndex *index, const KkElement *item);

/* Whether @item lies in @group, at any depth. */
gboolean kk_layout_index_is_within(const KkLayoutIndex *index, const KkElement *item,
                                   const KkElement *group);

/* FALSE if @element is NULL, or the attribute is missing or is no number. */
gboolean kk_layout_get_number(const KkElement *element, KkAttr key, double *value);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KkLayoutIndex, kk_layout_index_free)
