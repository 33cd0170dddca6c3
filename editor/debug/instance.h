/* A running machine as the editor sees it, whether the interpreter plays it or a game does. It has
 * no widgets. Everything goes by name, because a game may be built from another version of the
 * file.
 *
 * Signals:
 *   "changed"  the status or a value; emit it once for a burst of ticks */
#pragma once

#include "debug/journal.h"
#include "logic/scalar.h"

/* What can be asked of it just now. The views disable or hide the rest. An instance needs no
 * function for an ability that it never has. */
typedef enum {
    KK_CAN_PAUSE = 1 << 0, /* and go on */
    KK_CAN_STEP = 1 << 1,
    KK_CAN_SET = 1 << 2,
    KK_CAN_RAISE = 1 << 3,
    KK_CAN_WITHDRAW = 1 << 4, /* a raised event, by setting it to false */
    KK_CAN_STEP_BACK = 1 << 5,
    KK_CAN_RESTART = 1 << 6,
    KK_CAN_CHOOSE = 1 << 7,
} KkAbilities;

typedef struct {
    const char *state;
    gint32 ticks;
    double elapsed;
    gboolean is_paused; /* by an interrupt that calls */
} KkActiveState;

/* An arrow that was taken. */
typedef struct {
    const char *from; /* NULL if there has been none */
    const char *to;
    int arrow; /* among the branches and then the interrupts of @from; -1 if unknown, or a call */
} KkMove;

/* Any string may be NULL. */
typedef struct {
    KkAbilities abilities;
    gint64 tick; /* how many have run; -1 if unknown */
    gboolean is_paused;
    gboolean is_at_breakpoint;
    gboolean is_done;
    const KkActiveState *stack; /* outermost first */
    guint depth;
    KkMove last_move;
    const char *move_reason; /* in plain words, why that arrow was taken */
    const char *wait_reason; /* and why the current state has not been left */
    const char *warning;     /* something that the user must know, in a whole sentence */
    const KkMove *choices;   /* the ways on, for KK_CAN_CHOOSE */
    guint n_choices;
} KkStatus;

#define KK_TYPE_INSTANCE (kk_instance_get_type())
G_DECLARE_INTERFACE(KkInstance, kk_instance, KK, INSTANCE, GObject)

struct _KkInstanceInterface {
    GTypeInterface parent_interface;

    const KkStatus *(*get_status)(KkInstance *self);
    gboolean (*get_value)(KkInstance *self, const char *name, KkScalar *value);
    KkJournal *(*get_journal)(KkInstance *self);
    void (*set_paused)(KkInstance *self, gboolean paused);
    void (*step)(KkInstance *self);
    void (*set_value)(KkInstance *self, const char *name, KkScalar value);
    void (*raise)(KkInstance *self, const char *event);
    void (*set_breakpoints)(KkInstance *self, const char *const *states);
    void (*step_back)(KkInstance *self);
    void (*restart)(KkInstance *self);
    void (*choose)(KkInstance *self, guint choice);
};

/* Holds until the next "changed". */
const KkStatus *kk_instance_get_status(KkInstance *self);
/* Of a param or a var; of an event, whether it is raised for the next tick; of a query that the
 * user answers, its next answer. FALSE if the instance knows no such name. A string holds until the
 * next "changed". */
gboolean kk_instance_get_value(KkInstance *self, const char *name, KkScalar *value);
/* The same for the instance's whole life. */
KkJournal *kk_instance_get_journal(KkInstance *self);

/* Each of these does nothing without its ability. The effect may come later, with a "changed". */
void kk_instance_set_paused(KkInstance *self, gboolean paused);
/* Runs one tick, and stays paused. */
void kk_instance_step(KkInstance *self);
/* Of a param, a var or such a query. A string is copied. */
void kk_instance_set_value(KkInstance *self, const char *name, KkScalar value);
void kk_instance_raise(KkInstance *self, const char *event);
/* Takes back one tick or choice, and stays paused. */
void kk_instance_step_back(KkInstance *self);
void kk_instance_restart(KkInstance *self);
/* Takes one of the status's `choices`. */
void kk_instance_choose(KkInstance *self, guint choice);

/* It pauses after a tick that enters one of @states, which is NULL-terminated. */
void kk_instance_set_breakpoints(KkInstance *self, const char *const *states);

/* For implementations. */
void kk_instance_emit_changed(KkInstance *self);
