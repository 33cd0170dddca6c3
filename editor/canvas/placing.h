/* Putting things into the drawing where they cover nothing. Each call is one command. */
#pragma once

#include "canvas/scene.h"

/* The top left of a free place of @wanted's size: @wanted itself, or the first below it. */
KkPoint kk_place_find_room(KkScene *scene, KkDiagram *diagram, KkRect wanted);

/* Adds a state near @point, and has it named. It becomes the target of @link, or else of a new
 * branch of @from; both may be NULL. */
void kk_place_state(KkScene *scene, KkPoint point, const KkElement *from, const KkElement *link);

/* The same, to the right of @from and connected to it. */
void kk_place_next_state(KkScene *scene, const KkElement *from);

/* Pastes and selects. Returns FALSE if @text holds nothing to paste. */
gboolean kk_place_text(KkScene *scene, const char *text, KkPoint point, const char *label);

/* Moves the selected items to the level of @group, NULL being the top, below @neighbour or, if that
 * is NULL, below all that is there. */
void kk_place_selection_in(KkScene *scene, const KkElement *group, const KkElement *neighbour);
