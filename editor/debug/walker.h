/* Walks a document whose code the editor cannot run: the user chooses each arrow. Calls, pauses,
 * returns and ends do what they do in a game. It follows edits, and bears with errors. */
#pragma once

#include "debug/instance.h"
#include "document/document.h"

#define KK_TYPE_WALKER (kk_walker_get_type())
G_DECLARE_FINAL_TYPE(KkWalker, kk_walker, KK, WALKER, GObject)

/* It does not keep @document alive, and may not be used after it. */
KkWalker *kk_walker_new(KkDocument *document);
