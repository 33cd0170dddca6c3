/* What the selection means to the canvas's commands. */
#pragma once

#include "canvas/scene.h"

/* The one selected element, or NULL if there is none or it is of another kind. */
const KkElement *kk_subject_get_tagged(KkScene *scene, KkTag tag);
const KkElement *kk_subject_get_arrow(KkScene *scene);
/* The state whose `call` is selected, or NULL. That state itself then counts as not selected. */
const KkElement *kk_subject_get_call(KkScene *scene);
/* The selected state, or the one that the selected arrow or call leaves. */
const KkElement *kk_subject_get_state(KkScene *scene);
/* How many states, groups and stickies are selected. */
guint kk_subject_count_items(KkScene *scene);
/* Of the selected groups, the one that was selected last; or NULL. */
const KkElement *kk_subject_find_last_group(KkScene *scene);
/* An array of KkPlacement: where the selected items are. */
GArray *kk_subject_list_placements(KkScene *scene);

/* Selects @element, and has the inspector focus its @part. With KK_PART_TAG, only shows it. */
void kk_subject_reveal(KkScene *scene, const KkElement *element, int part);
/* Opens a group; for anything else, has the inspector focus what one would change first. */
void kk_subject_edit(KkScene *scene, const KkElement *element);

/* A state may stand for its `call` here, as in kk_edit_aim_arrow(). */
const KkElement *kk_arrow_get_state(const KkElement *link);
const char *kk_arrow_get_target_name(const KkElement *link);

/* Return and end states have no arrows. */
gboolean kk_state_can_branch(const KkElement *state);
/* Its label, or else its name; never NULL. */
const char *kk_item_get_title(const KkElement *item);

static inline KkPlacement *
kk_placement_at(const GArray *placements, guint index)
{
    return &g_array_index(placements, KkPlacement, index);
}
