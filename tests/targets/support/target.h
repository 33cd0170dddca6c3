/* How one target is tested, as tests/targets/NAME/target.ini says. */
#pragma once

#include <glib.h>

typedef struct {
    char *name;
    GStrv needs;    /* programs */
    GStrv variants; /* VARIABLE=PROGRAM, each a toolchain for `karakuri run`; at least one */
    GStrv refuses;  /* the conformance cases that use floats, if the language has none */
    GStrv stored;   /* the conformance cases whose output is in expected/ */
    char *batch;    /* the tool that batch.sh stands in for, or NULL */
    guint32 n_seeds;
    gboolean runs; /* or else its code is only given to check.sh */
    gboolean plays_glossary;
} Target;

/* Every built-in target. They last until the program ends. */
const GPtrArray *list_targets(void);

const char *target_path(const Target *target, const char *file);

/* A program that the target needs and that is not installed, or NULL. */
const char *target_find_missing(const Target *target);
