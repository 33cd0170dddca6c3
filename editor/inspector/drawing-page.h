/* A group or a sticky; or, with the machine as its subject, several items. */
#pragma once

#include "inspector/form.h"

#define KK_TYPE_DRAWING_PAGE (kk_drawing_page_get_type())
G_DECLARE_FINAL_TYPE(KkDrawingPage, kk_drawing_page, KK, DRAWING_PAGE, KkForm)
