/* The answer to one message, and what has been used up in making it. */
#pragma once

#include "core/dice.h"

#include <stdbool.h>

/* Joins the fields of a reply. */
#define THEN " ＞ "

#define OVERFLOW_REASON "a number does not fit in 64 bits"

typedef struct {
    bool success;
    bool failure;
    bool critical;
    bool fumble;
} Flags;

typedef struct {
    GString *text; /* empty if the message was not recognised */
    bool secret;
    Flags flags;
    char *error; /* the first reason given to reply_fail() */

    Dice *dice;
    guint draws;
    gsize work;
    guint ticks;
} Reply;

Reply *reply_new(Dice *dice);
void reply_free(Reply *reply);

/* Work may go on after this, and is wasted: nothing more is drawn, and the text is replaced. */
void reply_fail(Reply *reply, const char *format, ...) G_GNUC_PRINTF(2, 3);
void reply_fail_overflow(Reply *reply);

/* Counts bytes read and faces shown, so that no message takes long. False once it has failed. */
bool reply_spend(Reply *reply, gsize work);

/* Counts a tick of any machine. Fails the reply, and is false, if a machine seems endless. */
bool reply_may_tick(Reply *reply, const char *state);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Reply, reply_free)
