#include "core/roll.h"

#include <stdlib.h>

int
roll_die(Reply *reply, gint64 sides)
{
    if (reply->error || sides < 1 || sides > MAX_SIDES)
        return 0;
    if (++reply->draws > MAX_DRAWS) {
        reply_fail(reply, "more than %d dice were drawn", MAX_DRAWS);
        return 0;
    }
    int face = dice_draw(reply->dice, (int)sides);
    if (face == 0)
        reply_fail(reply, "%s", dice_get_mismatch(reply->dice));
    return face;
}

int
roll_d66(Reply *reply, D66Order order)
{
    int tens = roll_die(reply, 6);
    int ones = roll_die(reply, 6);
    bool swaps =
        (order == D66_ASCENDING && tens > ones) || (order == D66_DESCENDING && tens < ones);
    return swaps ? ones * 10 + tens : tens * 10 + ones;
}

static int
allowed_count(Reply *reply, gint64 count)
{
    return count >= 1 && count <= MAX_DICE && reply_spend(reply, (gsize)count) ? (int)count : 0;
}

void
roll_dice(Reply *reply, gint64 count, gint64 sides, Faces *faces)
{
    faces->count = allowed_count(reply, count);
    for (int i = 0; i < faces->count; i++)
        faces->at[i] = roll_die(reply, sides);
}

void
roll_d66_dice(Reply *reply, gint64 count, Faces *faces)
{
    faces->count = allowed_count(reply, count);
    for (int i = 0; i < faces->count; i++)
        faces->at[i] = roll_d66(reply, D66_AS_ROLLED);
}

void
roll_items(Reply *reply, GPtrArray *items, guint count, const char *separator)
{
    for (guint i = 0; i < count; i++) {
        int face = roll_die(reply, items->len);
        if (face == 0)
            return;
        g_string_append(reply->text, i > 0 ? separator : "");
        g_string_append(reply->text, items->pdata[face - 1]);
        g_ptr_array_remove_index(items, face - 1);
    }
}

static int
compare_faces(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

static int
sum_between(const Faces *faces, int from, int to)
{
    int sum = 0;
    for (int i = from; i < to; i++)
        sum += faces->at[i];
    return sum;
}

int
faces_sum(const Faces *faces)
{
    return sum_between(faces, 0, faces->count);
}

int
faces_sum_kept(Faces *faces, Keep keep, gint64 wanted)
{
    int all = faces->count;
    int some = (int)CLAMP(wanted, 0, all);
    if (keep != KEEP_ALL)
        qsort(faces->at, all, sizeof *faces->at, compare_faces);
    switch (keep) {
    case KEEP_HIGHEST:
        return sum_between(faces, all - some, all);
    case KEEP_LOWEST:
        return sum_between(faces, 0, some);
    case DROP_HIGHEST:
        return sum_between(faces, 0, all - some);
    case DROP_LOWEST:
        return sum_between(faces, some, all);
    default:
        return sum_between(faces, 0, all);
    }
}

void
faces_print(const Faces *faces, GString *out)
{
    for (int i = 0; i < faces->count; i++)
        g_string_append_printf(out, "%s%d", i > 0 ? "," : "", faces->at[i]);
}
