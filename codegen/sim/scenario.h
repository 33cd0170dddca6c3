/* A scenario stands in for the host: a list of commands, checked against one machine. */
#pragma once

#include "check/program.h"

typedef enum {
    KK_COMMAND_ANSWER,
    KK_COMMAND_SET,
    KK_COMMAND_RAISE,
    KK_COMMAND_TICK,
    KK_COMMAND_ADVANCE,
    KK_COMMAND_STOP,
    /* No scenario file has these two. From here on, a driver answers each with a record. */
    KK_COMMAND_RESTORE,
    KK_COMMAND_SAVE,
    KK_COMMAND_EXPECT_STATE,
    KK_COMMAND_EXPECT_IN,
    KK_COMMAND_EXPECT_DONE,
    KK_COMMAND_EXPECT_VALUE,
} KkCommandKind;

typedef struct {
    KkCommandKind kind;
    guint start; /* in the scenario's source */
    guint end;
    const KkDecl *decl;
    const KkState *state;
    const KkScalar *values; /* the answers; the value set or expected; or dt */
    guint n_values;
    gint32 count;   /* of ticks */
    KkSource *save; /* what is restored, into a new instance; borrowed */
} KkCommand;

typedef struct {
    const KkProgram *program;
    KkSource *source;
    GArray *commands; /* of KkCommand */
    KkArena *arena;
} KkScenario;

/* Both return NULL after reporting every faulty line. @program must have no errors. */
KkScenario *kk_scenario_load(const char *path, const KkProgram *program,
                             KkDiagnostics *diagnostics);
KkScenario *kk_scenario_parse(KkSource *source, const KkProgram *program,
                              KkDiagnostics *diagnostics);
void kk_scenario_free(KkScenario *scenario);

/* Reports an expectation that @found does not meet. @found is the current state's name, whether
 * the state is on the stack, whether the machine is done, or the named value. */
void kk_scenario_judge(const KkScenario *scenario, const KkCommand *expectation, KkScalar found,
                       KkDiagnostics *diagnostics);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KkScenario, kk_scenario_free)
