/* The name of a state, chosen from a list that can be searched. Emits "chosen" after a choice. */
#pragma once

#include "inspector/field.h"

#define KK_TYPE_STATE_FIELD (kk_state_field_get_type())
G_DECLARE_FINAL_TYPE(KkStateField, kk_state_field, KK, STATE_FIELD, KkField)
