/* From StateGo's label for a language to one of ours, by the [statego] section of each pack. */
#pragma once

#include "convert/statego/psgg.h"

typedef struct {
    char *name;
    char *negation;     /* with [[a]] for the condition; NULL if no pack has the language */
    char *line_comment; /* or NULL */
} KkImportLanguage;

/* @wanted, unless it is NULL, overrides the file's label. Warnings get @place. */
KkImportLanguage kk_import_language_choose(const KkPsgg *psgg, const char *wanted, KkPlace place,
                                           KkDiagnostics *diagnostics);
void kk_import_language_clear(KkImportLanguage *language);

char *kk_import_language_negate(const KkImportLanguage *language, const char *condition);
