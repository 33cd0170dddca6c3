/* XML out, in the one canonical form. */
#pragma once

#include "base/diagnostics.h"
#include "model/machine.h"

GString *kk_machine_to_xml(const KkMachine *machine);

/* Atomic and durable. A file that already holds these bytes is left alone. */
gboolean kk_machine_save(const KkMachine *machine, const char *path, KkDiagnostics *diagnostics);

/* A negative @length means up to the NUL. */
void kk_xml_append_text(GString *out, const char *text, gssize length);
void kk_xml_append_unknown_attributes(GString *out, const KkAttribute *attributes);

/* Refuses a machine that could not be loaded again from its @length bytes at @path. */
gboolean kk_machine_check_size(const KkMachine *machine, gsize length, const char *path,
                               KkDiagnostics *diagnostics);
