/* The editor's looks: its style sheets and icon, and the choice of light or dark. */
#pragma once

#include <gtk/gtk.h>

/* Loads them, and adds the action "style", whose choice is remembered. */
void kk_style_start(GtkApplication *application);
