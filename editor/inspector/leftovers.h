/* The problems that no field has shown, with a way to remove what does not belong in the file. */
#pragma once

#include "inspector/form.h"

#define KK_TYPE_LEFTOVERS (kk_leftovers_get_type())
G_DECLARE_FINAL_TYPE(KkLeftovers, kk_leftovers, KK, LEFTOVERS, KkForm)
