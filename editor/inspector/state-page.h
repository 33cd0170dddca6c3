/* A state, with its cells and arrows. */
#pragma once

#include "inspector/form.h"

#define KK_TYPE_STATE_PAGE (kk_state_page_get_type())
G_DECLARE_FINAL_TYPE(KkStatePage, kk_state_page, KK, STATE_PAGE, KkForm)
