/* Rolling dice within the limits that every command shares. */
#pragma once

#include "core/reply.h"

enum {
    MAX_DICE = 200,
    MAX_SIDES = 10000,
    MAX_DRAWS = 10000,
};

typedef enum {
    D66_AS_ROLLED,
    D66_ASCENDING,
    D66_DESCENDING,
} D66Order;

typedef enum {
    KEEP_ALL,
    KEEP_HIGHEST,
    KEEP_LOWEST,
    DROP_HIGHEST,
    DROP_LOWEST,
} Keep;

typedef struct {
    int count;
    int at[MAX_DICE];
} Faces;

/* Gives 0, without drawing, if the sides are outside the limits or the reply has failed. */
int roll_die(Reply *reply, gint64 sides);
int roll_d66(Reply *reply, D66Order order);

/* A count outside the limits gives no faces. */
void roll_dice(Reply *reply, gint64 count, gint64 sides, Faces *faces);
void roll_d66_dice(Reply *reply, gint64 count, Faces *faces);

/* Draws `count` of the strings without putting them back, and appends them to the reply. */
void roll_items(Reply *reply, GPtrArray *items, guint count, const char *separator);

int faces_sum(const Faces *faces);

/* Keeps or drops `wanted` of them, or as many as there are. Unless all are kept, it sorts them. */
int faces_sum_kept(Faces *faces, Keep keep, gint64 wanted);

/* Appends them as "3,1,4". */
void faces_print(const Faces *faces, GString *out);
