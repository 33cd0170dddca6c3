/* Puts libxml2's errors in words that tell a user what to mend. */
#pragma once

#include "base/source.h"

typedef struct {
    int code;            /* libxml2's */
    const char *message; /* likewise */
    gsize offset;
    gsize last_tag_end;
    const char *open_element; /* NULL outside the root */
} KkXmlFault;

/* Also moves the offset from where the parser gave up to where the cause is. */
char *kk_xml_fault_explain(KkXmlFault *fault, const KkSource *source);
