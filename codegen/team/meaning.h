/* Whether two things say the same, however they are written. */
#pragma once

#include "model/place.h"

/* A part is a KkAttr or KK_PART_TEXT. @element may be NULL, and then has no values. */
const char *kk_part_get(const KkElement *element, int part);

/* A cell, a condition or a `do`. */
gboolean kk_part_is_code(const KkElement *element, int part);

/* Appends one spelling for all that mean the same: without spacing, with names in NFC and numbers
 * in one form. A value that might as well be missing appends nothing. In a @native machine, code
 * loses only its indentation. */
void kk_part_append_meaning(GString *out, const KkElement *element, int part, gboolean native);
gboolean kk_parts_agree(const KkElement *a, const KkElement *b, int part, gboolean native);

/* The same for all that is in an element, comments included. */
void kk_element_append_meaning(GString *out, const KkElement *element, gboolean native);
gboolean kk_elements_agree(const KkElement *a, const KkElement *b, gboolean native);

/* To the letter, which is much faster to tell. */
gboolean kk_elements_are_identical(const KkElement *a, const KkElement *b);

/* A cell, a note, <generate> or <layout>: when it holds nothing, it might as well be missing. */
gboolean kk_tag_is_optional(KkTag tag);

const char *kk_element_get_unknown(const KkElement *element, const char *name);
