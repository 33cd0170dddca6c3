/* Reads text files as people save them: with a BOM, CRLF, in UTF-16 or in a legacy encoding. */
#pragma once

#include "base/diagnostics.h"

typedef enum {
    /* Text that is not Unicode is read as Shift_JIS or Windows-1252, with a warning. */
    KK_INPUT_PLAIN,
    /* Text that is not Unicode must name its encoding in the XML declaration. */
    KK_INPUT_XML,
} KkInputKind;

/* Both return NULL after reporting an error. */
KkSource *kk_input_read(const char *path, KkInputKind kind, KkDiagnostics *diagnostics);
KkSource *kk_input_decode(const char *path, const char *bytes, gsize length, KkInputKind kind,
                          KkDiagnostics *diagnostics);

/* For formats in which line ends matter: the bytes as they are, and plain text that keeps its CRs.
 * Both return NULL after reporting an error. */
GString *kk_input_read_bytes(const char *path, KkDiagnostics *diagnostics);
GString *kk_input_decode_verbatim(const char *path, const char *bytes, gsize length,
                                  KkDiagnostics *diagnostics);
