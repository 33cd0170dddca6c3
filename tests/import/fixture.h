/* Writes StateGo files from a short description. */
#pragma once

#include "support/harness.h"

/* One red pixel. */
#define PIXEL_PNG                                                                                  \
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGP4z8AAAAMBAQDJ/pLvAAAAAElFTkSuQmCC"

typedef struct {
    /* A line "[NAME]" opens a box, and "item=text" is a cell of it, with "¶" for a line end. */
    const char *boxes;
    const char *template; /* by default, one that waits while `wait` holds */
    const char *settings; /* by default, the language is C */
    const char *config;
    const char *file_template;
} Project;

/* As StateGo saves it, with a BOM and CRLF. Its pictures are "#pixel", a PNG, and "#jpeg". */
#define WRITE_PSGG(path, ...) write_psgg(path, (Project){__VA_ARGS__})
void write_psgg(const char *path, Project project);

/* A shop with groups two deep, a call, a loop, pictures and comments, drawn as tightly as StateGo
 * allows. */
extern const char SHOP_BOXES[];

/* Boxes with any cells, types, bases, targets, groups and positions. Each text that must survive
 * has a word of its own, which is added to @words. */
const char *make_random_boxes(guint32 seed, GPtrArray *words);

/* From RANDOM_COUNT, or else @usual. */
guint32 count_seeds(guint32 usual);
