/* StateGo's dialect of INI, which has long values between lines of "@@@". GKeyFile cannot read it.
 */
#pragma once

#include "base/diagnostics.h"
#include "convert/statego/text.h"

/* A text, and where it starts. Its later lines are the file's next ones. */
typedef struct {
    const char *text; /* lines may end in CRLF or in LF */
    KkSource *source; /* NULL if the file lacks it; the text is then empty */
    gsize offset;
} KkPsggValue;

typedef struct KkPsggIni KkPsggIni;

/* A source for diagnostics whose offsets are those of @text, CRs and all. */
KkSource *kk_psgg_source_new(const char *path, KkSlice text);

KkPsggIni *kk_psgg_ini_new(void);
void kk_psgg_ini_free(KkPsggIni *ini);

/* Reads @text, which starts at @offset in @source. It fails only if a key ahead of any section
 * comes twice, and then stores that key in @repeated. */
gboolean kk_psgg_ini_read(KkPsggIni *ini, KkSlice text, KkSource *source, gsize offset,
                          KkPsggValue *repeated);

/* @section is NULL for the keys ahead of any. */
KkPsggValue kk_psgg_ini_get(const KkPsggIni *ini, const char *section, const char *key);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KkPsggIni, kk_psgg_ini_free)
