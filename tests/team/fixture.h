/* Versions of the guard of tests/conformance/, written as edits of its text. */
#pragma once

#include "support/harness.h"

/* Pairs of an old text, which must be there, and what replaces each occurrence of it. A ' stands
 * for a ". */
/* NOLINTNEXTLINE(bugprone-suspicious-missing-comma): texts are joined on purpose. */
#define EDITS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* Either may be NULL. The result lasts until the program ends. */
const char *edit_guard(const char *const *first, const char *const *second);
const char *with_quotes(const char *text);

#define FIRST_STATE "  <state name='Patrol'"
#define LAYOUT "  <layout>\n"
#define LAYOUT_END "  </layout>\n"
#define CLOSE "    <branch to='Chase' label='close'>distance() &lt; 3</branch>\n"
#define OTHERWISE "    <branch to='Search'/>\n"
#define DOZE "    <interrupt to='Asleep'>elapsed > 60</interrupt>\n"
#define ASLEEP                                                                                     \
    "  <state name='Asleep'>\n    <init>play_anim('snore')</init>\n    <wait>not alarm</wait>\n"   \
    "    <branch to='Patrol'/>\n  </state>\n"
#define ASLEEP_NODE "    <node state='Asleep' x='400' y='380'/>\n"
#define DELETE_ASLEEP ASLEEP, "", ASLEEP_NODE, "", DOZE, ""
