/* The commands that play a document, steer whatever instance is being watched, and shade what
 * scenarios miss. */
#pragma once

#include "app/window.h"

void kk_playing_attach(KkWindow *window);
