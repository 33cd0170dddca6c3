/* A name. Renaming rewrites every use, so it waits until the name is finished. */
#pragma once

#include "inspector/field.h"

#define KK_TYPE_NAME_FIELD (kk_name_field_get_type())
G_DECLARE_FINAL_TYPE(KkNameField, kk_name_field, KK, NAME_FIELD, KkField)
