/* The colour of a state, group or sticky, or of all that is selected. */
#pragma once

#include "inspector/field.h"

#define KK_TYPE_COLOR_FIELD (kk_color_field_get_type())
G_DECLARE_FINAL_TYPE(KkColorField, kk_color_field, KK, COLOR_FIELD, KkField)
