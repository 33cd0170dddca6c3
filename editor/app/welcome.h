/* The page of a window that has no document: New, Open, recent files and the examples. */
#pragma once

#include <adwaita.h>

GtkWidget *kk_welcome_new(void);
