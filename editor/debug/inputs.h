/* What stands in for the game, or reaches into it: a button for each event, and a row for each
 * answer and variable of the instance that is being watched. A setting has a row only while its
 * value is not the file's. */
#pragma once

#include "debug/debugger.h"

#include <gtk/gtk.h>

#define KK_TYPE_INPUTS (kk_inputs_get_type())
G_DECLARE_FINAL_TYPE(KkInputs, kk_inputs, KK, INPUTS, GtkBox)

GtkWidget *kk_inputs_new(KkDebugger *debugger);
