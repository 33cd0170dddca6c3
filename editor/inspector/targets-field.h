/* The targets to generate: a tick box for each built-in one, and for any other that the file names.
 */
#pragma once

#include "inspector/field.h"

#define KK_TYPE_TARGETS_FIELD (kk_targets_field_get_type())
G_DECLARE_FINAL_TYPE(KkTargetsField, kk_targets_field, KK, TARGETS_FIELD, KkField)
