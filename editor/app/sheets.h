/* The window's commands that export states and settings to a spreadsheet, and import them back. */
#pragma once

#include "app/window.h"

void kk_sheets_attach(KkWindow *window);
