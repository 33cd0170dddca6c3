/* Rewrites a machine's file as people and other tools might. The result is well-formed XML. */
#pragma once

#include <glib.h>

typedef enum {
    DISGUISE_HARMLESS, /* comments, CDATA, another order and another indentation */
    DISGUISE_FAULTY,   /* also unknown names, duplicates, stray text and bad values */
} Disguise;

char *dup_disguised(GRand *rand, const char *xml, Disguise disguise);
