/* The filter that keeps text inside its quotes or its comment. A pack describes one for each. */
#pragma once

#include "template/filters.h"

typedef enum {
    KK_UNIT_CODE_POINT,
    KK_UNIT_UTF16,
    KK_UNIT_BYTE,
} KkEscapeUnit;

typedef struct {
    KkFilter filter;
    const char *before; /* these strings are borrowed, and none is NULL */
    const char *after;
    /* Each line is wrapped by itself, without its trailing space. A "\n" at the end of what is to
     * be replaced matches the end of the line. */
    gboolean each_line;
    gboolean ascii_only;
    gboolean never_escapes; /* for a language that has no escapes */
    KkEscapeUnit unit;
    GRegex *where; /* owned, or NULL: the first character of each match is escaped too */

    /*< private >*/
    GPtrArray *replacements; /* pairs */
    gboolean starts_replacement[256];
    char *escape_prefix;
    char *escape_suffix;
    int escape_width;
    char escape_radix;
} KkEscaper;

KkEscaper *kk_escaper_new(void);
void kk_escaper_free(KkEscaper *escaper);

/* Both strings are borrowed, and @from is not empty. The first that matches is used. */
void kk_escaper_add_replacement(KkEscaper *escaper, const char *from, const char *to);

/* How to write an unprintable character: text around one %d, %o, %x or %X, which may be padded as
 * in %04X. Returns FALSE for any other pattern. */
gboolean kk_escaper_set_pattern(KkEscaper *escaper, const char *pattern);

/* In the style of C, for templates that belong to no pack. */
KkEscaper *kk_escaper_new_quote(void);
KkEscaper *kk_escaper_new_comment(void);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KkEscaper, kk_escaper_free)
