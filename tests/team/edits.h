/* Random edits of a small machine, made without the merge's own code. Each value that an edit
 * writes holds a number that is found nowhere else, so a test can look for it. */
#pragma once

#include "model/machine.h"

enum {
    N_STATES = 6,
    N_VARS = 3,
    N_BRANCHES = 3,
};

typedef enum {
    EDIT_SET_CELL,
    EDIT_CLEAR_CELL,
    EDIT_SET_LABEL,
    EDIT_SET_CONDITION,
    EDIT_AIM_BRANCH,
    EDIT_ADD_BRANCH,
    EDIT_DELETE_BRANCH,
    EDIT_RAISE_BRANCH,
    EDIT_ADD_COMMENT,
    EDIT_RENAME_STATE,
    EDIT_DELETE_STATE,
    EDIT_ADD_STATE,
    EDIT_SET_VAR,
    EDIT_MOVE_NODE,
    N_EDIT_KINDS,
} EditKind;

typedef struct {
    EditKind kind;
    guint state;
    guint part;  /* which cell, branch or var; for a rename, whether `was` records it */
    guint other; /* the state that an arrow is aimed at */
    guint mark;
} Edit;

/* The first machine, and where its parts have gone since. */
typedef struct {
    KkMachine *machine;
    KkElement *states[N_STATES];
    KkElement *branches[N_STATES][N_BRANCHES];
    KkElement *nodes[N_STATES];
    KkElement *vars[N_VARS];
} Draft;

Draft draft_new(void);
void draft_clear(Draft *draft);

Edit edit_pick(GRand *random, guint mark);
/* Does nothing if what it needs has been deleted. */
void edit_apply(Draft *draft, Edit edit);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Draft, draft_clear)
