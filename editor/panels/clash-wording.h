/* A clash in a designer's words. */
#pragma once

#include "model/machine.h"

/* What it is about, such as "Patrol, wait". */
char *kk_clash_dup_subject(const KkElement *clash);
const char *kk_clash_get_explanation(const KkElement *clash);

/* Pango markup for the version with @tag, in which the lines that differ stand out. */
char *kk_clash_dup_version_markup(const KkElement *clash, KkTag tag);
