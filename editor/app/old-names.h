/* After a rename, offers to record the old name, so that saved games still load. */
#pragma once

#include "app/window.h"

void kk_old_names_attach(KkWindow *window);
