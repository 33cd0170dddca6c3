/* Random portable machines, each with a scenario and its trace. A seed always gives the same one.
 * Half are tiny and use few features, because generated code leaves out what is unused. */
#pragma once

#include "check/program.h"

/* What the scenario made the machine do. */
typedef enum {
    RANDOM_DID_BRANCH = 1 << 0,
    RANDOM_DID_NOWAIT = 1 << 1,
    RANDOM_DID_INTERRUPT = 1 << 2,
    RANDOM_DID_PAUSE = 1 << 3,
    RANDOM_DID_CALL = 1 << 4,
    RANDOM_DID_NEST = 1 << 5, /* three frames or more */
    RANDOM_DID_RETURN = 1 << 6,
    RANDOM_DID_END = 1 << 7,
    RANDOM_DID_STALL = 1 << 8,
    RANDOM_DID_STOP = 1 << 9,
    RANDOM_DID_ASK_HOST = 1 << 10,
} RandomDeed;

typedef struct {
    guint deeds;       /* of RandomDeed */
    guint64 operators; /* a bit for each KkOp that was evaluated */
    guint n_ticks;
    guint n_entered; /* different states */
} RandomActivity;

typedef struct {
    KkMachine *machine;
    KkProgram *program; /* has no errors */
    GString *xml;       /* canonical, except for a glossary */
    GString *scenario;  /* never overflows */
    GString *trace;     /* the interpreter's */
    gboolean passes;    /* a few scenarios have false expectations, on purpose */
    RandomActivity activity;
} RandomSample;

enum {
    RANDOM_GLOSSARY_TURNS = KK_N_DECL_KINDS
};

RandomSample *random_sample_new(guint32 seed);
RandomSample *random_sample_new_without_floats(guint32 seed);
/* A machine in which every awkward name is a state's, a declaration's and an argument's; chance
 * would take thousands of seeds to try them all. Over the turns each names every kind. */
RandomSample *random_sample_new_glossary(guint32 turn);
void random_sample_free(RandomSample *sample);

/* Writes NAME.ksm, NAME.scenario and NAME.trace, named after the machine, creating @folder.
 * Returns their path without an extension, or NULL with @error set. */
char *random_sample_write(const RandomSample *sample, const char *folder, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RandomSample, random_sample_free)
