/* One of a few values: a kind, a type or a language. A value that is none of them is kept. */
#pragma once

#include "inspector/field.h"

#define KK_TYPE_CHOICE_FIELD (kk_choice_field_get_type())
G_DECLARE_FINAL_TYPE(KkChoiceField, kk_choice_field, KK, CHOICE_FIELD, KkField)
