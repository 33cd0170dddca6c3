/* What the sidebar's buttons, menu and keys do to the machine. */
#pragma once

#include "document/document.h"

#include <gio/gio.h>

/* Adds a state or a declaration, and has the inspector ask for its name. */
void kk_contents_add(KkDocument *document, KkTag tag);

/* "rename", "make-start", "move-up", "move-down" and "delete", which act on the selection. */
GActionGroup *kk_contents_actions_new(KkDocument *document);
/* Enables those that fit the selection. */
void kk_contents_actions_update(GActionGroup *actions, KkDocument *document);
