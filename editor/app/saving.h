/* Save, Save As and Reload, and the question before closing. */
#pragma once

#include "app/window.h"

void kk_saving_attach(KkWindow *window);

/* Saves, after whatever questions that takes. If it succeeds, calls @then, which may be NULL. */
typedef void (*KkSavedFunc)(KkWindow *window);
void kk_saving_save(KkWindow *window, KkSavedFunc then);

/* TRUE if nothing would be lost. Otherwise asks, and closes the window itself if told to. */
gboolean kk_saving_may_close(KkWindow *window);
