#pragma once

#include "document/edits.h"

/* Makes one edit of any kind, and returns the kind's name. It may happen to change nothing. */
const char *edit_at_random(KkDocument *document, GRand *dice);

guint count_kinds_of_edit(void);
