/* The dialog that attaches or removes each seat's script. */
#pragma once

#include "window.h"

GtkWindow *df_ai_settings_new(DfWindow *window);
