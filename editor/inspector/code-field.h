/* Text that grows by lines: highlighted and completed where it is code, and plain elsewhere. */
#pragma once

#include "inspector/field.h"

#define KK_TYPE_CODE_FIELD (kk_code_field_get_type())
G_DECLARE_FINAL_TYPE(KkCodeField, kk_code_field, KK, CODE_FIELD, KkField)

/* Opens the picker. FALSE if the field does not hold portable logic. */
gboolean kk_code_field_pick(KkCodeField *self);
