/* A param, var, event, action or query. */
#pragma once

#include "inspector/form.h"

#define KK_TYPE_DECLARATION_PAGE (kk_declaration_page_get_type())
G_DECLARE_FINAL_TYPE(KkDeclarationPage, kk_declaration_page, KK, DECLARATION_PAGE, KkForm)
