/* A dice term of MapTool's: XdY, and at most two suffixes. */
#pragma once

#include "core/reply.h"
#include "core/scan.h"

typedef struct Suffix Suffix;

typedef struct {
    Literal count;
    Literal sides;
    const Suffix *suffix;
    Literal z; /* the suffix's first number */
    Literal w; /* its second */
} Term;

bool scan_term(const char **at, Term *term);

/* Why it cannot be rolled, or NULL if it can. */
const char *term_find_violation(const Term *term);

/* Rolls a term that has no violation, and adds "value[every draw]" to the reply. */
gint64 term_roll(const Term *term, Reply *reply);
