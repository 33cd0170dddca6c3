/* A tick box, labelled by its hint. */
#pragma once

#include "inspector/field.h"

#define KK_TYPE_FLAG_FIELD (kk_flag_field_get_type())
G_DECLARE_FINAL_TYPE(KkFlagField, kk_flag_field, KK, FLAG_FIELD, KkField)
