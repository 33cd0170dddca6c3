/* Diagnostics as text for people, and as JSON for tools. */
#pragma once

#include "base/diagnostics.h"

/* "file:line:column: error: message", then the source line and a caret. */
void kk_report_text(GString *out, const KkDiagnostics *diagnostics, gboolean color);

/* "file(line,column): warning code: message", which MSBuild and Visual Studio pick out of a tool's
 * output. It has no source line, since one that held "error:" would be picked out too. */
void kk_report_msbuild(GString *out, const KkDiagnostics *diagnostics);

/* One array, with an object for each diagnostic. */
void kk_report_json(GString *out, const KkDiagnostics *diagnostics);
