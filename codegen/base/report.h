/* Diagnostics as text for people, and as JSON for tools. */
#pragma once

#include "base/diagnostics.h"

/* "file:line:column: error: message", then the source line and a caret. */
void kk_report_text(GString *out, const KkDiagnostics *diagnostics, gboolean color);

/* One array, with an object for each diagnostic. */
void kk_report_json(GString *out, const KkDiagnostics *diagnostics);
