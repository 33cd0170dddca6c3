/* One line of text, which goes to the document as it is typed. */
#pragma once

#include "inspector/field.h"

#define KK_TYPE_ENTRY_FIELD (kk_entry_field_get_type())
G_DECLARE_FINAL_TYPE(KkEntryField, kk_entry_field, KK, ENTRY_FIELD, KkField)
