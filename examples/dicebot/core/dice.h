/* Where faces come from: a random generator, or a list that a test gives. */
#pragma once

#include <glib.h>

typedef struct Dice Dice;

Dice *dice_new_random(void);
Dice *dice_new_seeded(guint64 seed);

/* `list` is "SIDES:VALUE,...", or empty. Returns NULL if it is neither. */
Dice *dice_new_listed(const char *list, GError **error);

void dice_free(Dice *dice);

/* Returns a face from 1 to `sides`, or 0 if the list does not have that die next. */
int dice_draw(Dice *dice, int sides);

/* Why a draw returned 0, or NULL if none has. */
const char *dice_get_mismatch(const Dice *dice);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Dice, dice_free)
