#include "core/dice.h"

typedef struct {
    int sides;
    int face;
} Listed;

struct Dice {
    GRand *random; /* NULL if the faces are listed */
    GArray *listed;
    guint next;
    char *mismatch;
};

Dice *
dice_new_random(void)
{
    Dice *dice = g_new0(Dice, 1);
    dice->random = g_rand_new();
    return dice;
}

Dice *
dice_new_seeded(guint64 seed)
{
    const guint32 halves[] = {(guint32)seed, (guint32)(seed >> 32)};
    Dice *dice = g_new0(Dice, 1);
    dice->random = g_rand_new_with_seed_array(halves, G_N_ELEMENTS(halves));
    return dice;
}

static gboolean
parse_listed(const char *text, Listed *listed)
{
    g_auto(GStrv) parts = g_strsplit(text, ":", 3);
    guint64 sides = 0;
    guint64 face = 0;
    if (g_strv_length(parts) != 2 ||
        !g_ascii_string_to_unsigned(g_strstrip(parts[0]), 10, 0, G_MAXINT, &sides, NULL) ||
        !g_ascii_string_to_unsigned(g_strstrip(parts[1]), 10, 0, G_MAXINT, &face, NULL))
        return FALSE;
    *listed = (Listed){(int)sides, (int)face};
    return TRUE;
}

Dice *
dice_new_listed(const char *list, GError **error)
{
    g_autoptr(Dice) dice = g_new0(Dice, 1);
    g_auto(GStrv) items = g_strsplit(list, ",", -1);
    dice->listed = g_array_new(FALSE, FALSE, sizeof(Listed));
    for (char **item = items; *item; item++) {
        Listed listed;
        if (!parse_listed(*item, &listed)) {
            g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                        "'%s' in --rands is not SIDES:VALUE", *item);
            return NULL;
        }
        g_array_append_val(dice->listed, listed);
    }
    return g_steal_pointer(&dice);
}

void
dice_free(Dice *dice)
{
    g_clear_pointer(&dice->random, g_rand_free);
    g_clear_pointer(&dice->listed, g_array_unref);
    g_free(dice->mismatch);
    g_free(dice);
}

int
dice_draw(Dice *dice, int sides)
{
    if (dice->random)
        return g_rand_int_range(dice->random, 1, sides + 1);
    if (dice->mismatch)
        return 0;
    if (dice->next == dice->listed->len) {
        dice->mismatch =
            g_strdup_printf("draw %u is a d%d, but --rands has run out", dice->next + 1, sides);
        return 0;
    }

    Listed listed = g_array_index(dice->listed, Listed, dice->next++);
    if (listed.sides == sides && listed.face >= 1 && listed.face <= sides)
        return listed.face;
    dice->mismatch = g_strdup_printf("draw %u is a d%d, but --rands has %d:%d", dice->next, sides,
                                     listed.sides, listed.face);
    return 0;
}

const char *
dice_get_mismatch(const Dice *dice)
{
    return dice->mismatch;
}
