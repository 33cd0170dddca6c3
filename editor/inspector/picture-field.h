/* A state's thumbnail. */
#pragma once

#include "inspector/field.h"

#define KK_TYPE_PICTURE_FIELD (kk_picture_field_get_type())
G_DECLARE_FINAL_TYPE(KkPictureField, kk_picture_field, KK, PICTURE_FIELD, KkField)
