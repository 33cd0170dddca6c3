/* What a diagram in another tool's language shows of a machine: boxes, arrows, and their words.
 * The words are plain text, which each writer escapes. Their lines are trimmed and not empty, and
 * are English in any locale, so that a team's exports agree. */
#pragma once

#include "model/machine.h"

typedef enum {
    KK_BOX_STATE,
    KK_BOX_RETURN,
    KK_BOX_END,
    KK_BOX_MISSING, /* a state that is named but does not exist */
    KK_BOX_GROUP,
} KkBoxKind;

typedef struct {
    KkBoxKind kind;
    char *id; /* unique; a prefix and a name, so never a keyword */
    char *title;
    char *details;      /* may be empty */
    const char *color;  /* #rrggbb, or NULL */
    GPtrArray *members; /* of KkBox; only a group has them, and then at least one */
} KkBox;

typedef enum {
    KK_EDGE_BRANCH,
    KK_EDGE_NOWAIT,
    KK_EDGE_INTERRUPT,
    KK_EDGE_PAUSE,
    KK_EDGE_CALL,
    KK_EDGE_BASE,
    KK_N_EDGE_KINDS,
} KkEdgeKind;

typedef struct {
    KkEdgeKind kind;
    const KkBox *from;
    const KkBox *to;
    char *text; /* may be empty */
} KkEdge;

typedef struct {
    const KkBox *start; /* or NULL */
    GPtrArray *top;     /* of KkBox: those outside any group */
    GPtrArray *boxes;   /* all of them */
    GArray *edges;      /* of KkEdge */
} KkChart;

/* @machine may have errors, and must outlive the chart. */
KkChart *kk_chart_new(const KkMachine *machine);
void kk_chart_free(KkChart *chart);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KkChart, kk_chart_free)
