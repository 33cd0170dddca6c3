/* The machine itself, and what is generated from it. */
#pragma once

#include "inspector/form.h"

#define KK_TYPE_MACHINE_PAGE (kk_machine_page_get_type())
G_DECLARE_FINAL_TYPE(KkMachinePage, kk_machine_page, KK, MACHINE_PAGE, KkForm)
