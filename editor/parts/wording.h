/* Places in a machine, and the user's text, as short lines for lists. */
#pragma once

#include "model/place.h"

/* Such as "Patrol, wait". The element need no longer be in the machine. */
char *kk_place_dup_description(KkPlace place);
/* Its last step alone, such as "wait" or "maximum". NULL for what means nothing to a user. */
char *kk_element_dup_words(const KkElement *element);
const char *kk_place_get_part_words(KkPlace place);

/* Appends the first @length bytes of @text, with each run of white space as one space. Stops with
 * an ellipsis where no row could show more. */
void kk_append_one_line(GString *line, const char *text, gsize length);
char *kk_dup_one_line(const char *text);

/* The message and any suggestion, on one line that starts with a capital. */
char *kk_problem_dup_sentence(const KkDiagnostic *problem);
