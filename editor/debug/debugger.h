/* Where a document meets the instance that is being watched. Every view of a running machine
 * follows this: the Play panel, the Trace page and the lights on the canvas. It has no widgets.
 *
 * Signals:
 *   "breakpoints-changed"
 *   "changed"  the instance changed or was replaced, or the breakpoints did
 * Properties, read-only: "instance". */
#pragma once

#include "debug/instance.h"
#include "document/document.h"

#define KK_TYPE_DEBUGGER (kk_debugger_get_type())
G_DECLARE_FINAL_TYPE(KkDebugger, kk_debugger, KK, DEBUGGER, GObject)

/* Each document has one, which it owns. */
KkDebugger *kk_debugger_for_document(KkDocument *document);
KkDocument *kk_debugger_get_document(KkDebugger *self);

/* NULL while nothing is watched. Setting one shows the views, and gives it the breakpoints. */
KkInstance *kk_debugger_get_instance(KkDebugger *self);
void kk_debugger_set_instance(KkDebugger *self, KkInstance *instance);

/* Breakpoints are on the elements of states, so they outlast a rename and any one instance. */
gboolean kk_debugger_has_breakpoint(KkDebugger *self, const KkElement *state);
void kk_debugger_set_breakpoint(KkDebugger *self, const KkElement *state, gboolean on);
void kk_debugger_clear_breakpoints(KkDebugger *self);
/* The states that have one and are still in the document. */
GPtrArray *kk_debugger_list_breakpoints(KkDebugger *self);
