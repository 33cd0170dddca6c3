/* A StateGo project of one machine, a.psgg, and one source, a.txt. */
#pragma once

#include "support/harness.h"

#define BOM "\xEF\xBB\xBF"
#define BANNER_TEXT "            psggConverterLib.dll converted from "
#define BANNER "// " BANNER_TEXT "psgg-file:a.psgg"

/* Whatever is left out has a default. */
typedef struct {
    const char *boxes;    /* as in import/fixture.h; by default, one state S_A */
    const char *template; /* [[state]] */
    const char *macros;
    const char *setting; /* lines that go first in these two sections, and so win */
    const char *setupinfo;
    const char *config;
    const char *file_template;
    const char *command; /* of the source's one region: $/./$ */
    const char *source;  /* the whole source instead; the marks are <START> and <END> */
    const char *include; /* the text of part.txt */
    const char *path;    /* of the .psgg; if it is set, no other file is written */
} Setup;

void set_up(Setup setup);
#define SET_UP(...) set_up((Setup){__VA_ARGS__})

/* Sets up, and runs `gen`. */
#define GENERATE(...) (SET_UP(__VA_ARGS__), KARAKURI("gen", "a.psgg"))

/* The code in the one region of a.txt, without the banner and the empty lines round it. */
const char *read_code(void);

/* Replaces the first @old in a file, which must have it. */
void edit_file(const char *path, const char *old, const char *new);

const char *repeat_text(const char *text, guint count);
