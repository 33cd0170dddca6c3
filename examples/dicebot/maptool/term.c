#include "maptool/term.h"

#include "core/roll.h"

/* What is done with each die. */
typedef enum {
    ONCE,
    REROLL,
    REROLL_KEEP_NEW,
    REROLL_KEEP_HIGHER,
    EXPLODE,
} Throw;

/* How the dice make a value. */
typedef enum {
    SUM,
    SUM_CAPPED,
    SUM_RAISED,
    COUNT_AT_LEAST,
    HIGHEST,
} Tally;

struct Suffix {
    const char *form; /* Z and W stand for numbers */
    Throw each;
    Tally tally;
    Keep keep;
    int shift; /* each face gains Z times this, and then the bound is W */
};

/* A form comes before any that is the start of it. */
static const Suffix SUFFIXES[] = {
    {"dZ", .keep = DROP_LOWEST},
    {"dhZ", .keep = DROP_HIGHEST},
    {"kZ", .keep = KEEP_HIGHEST},
    {"klZ", .keep = KEEP_LOWEST},
    {"rZ", .each = REROLL},
    {"rkZ", .each = REROLL_KEEP_NEW},
    {"rcZ", .each = REROLL_KEEP_HIGHER},
    {"esZ", .each = EXPLODE, .tally = COUNT_AT_LEAST},
    {"e", .each = EXPLODE},
    {"o", .each = EXPLODE, .tally = HIGHEST},
    {"uZ", .tally = SUM_CAPPED},
    {"lZ", .tally = SUM_RAISED},
    {"aZuW", .tally = SUM_CAPPED, .shift = 1},
    {"aZlW", .tally = SUM_RAISED, .shift = 1},
    {"sZuW", .tally = SUM_CAPPED, .shift = -1},
    {"sZlW", .tally = SUM_RAISED, .shift = -1},
    {"sZ", .tally = COUNT_AT_LEAST},
    {"", .tally = SUM},
};

static bool
scan_suffix(const char **at, const Suffix *suffix, Term *term)
{
    const char *after = *at;
    Term found = {.count = term->count, .sides = term->sides, .suffix = suffix};
    for (const char *form = suffix->form; *form; form++) {
        if (*form == 'Z' || *form == 'W') {
            if (!scan_literal(&after, *form == 'Z' ? &found.z : &found.w))
                return false;
        } else if (g_ascii_tolower(*after++) != *form) {
            return false;
        }
    }
    *at = after;
    *term = found;
    return true;
}

bool
scan_term(const char **at, Term *term)
{
    const char *after = *at;
    *term = (Term){.count.value = 1};
    scan_literal(&after, &term->count);
    if (!scan_word(&after, "d") || !scan_literal(&after, &term->sides))
        return false;
    const Suffix *suffix = SUFFIXES;
    while (!scan_suffix(&after, suffix, term))
        suffix++;
    *at = after;
    return true;
}

const char *
term_find_violation(const Term *term)
{
    gint64 count = term->count.value;
    gint64 sides = term->sides.value;
    gint64 z = term->z.value;
    Throw each = term->suffix->each;
    Keep keep = term->suffix->keep;

    if (count < 1 || count > MAX_DICE)
        return "a term must have 1 to 200 dice";
    if (sides < 1 || sides > MAX_SIDES)
        return "a die must have 1 to 10000 sides";
    if (term->z.is_too_large || term->w.is_too_large)
        return OVERFLOW_REASON;
    if ((keep == DROP_LOWEST || keep == DROP_HIGHEST) && z >= count)
        return "fewer dice must be dropped than are rolled";
    if ((keep == KEEP_HIGHEST || keep == KEEP_LOWEST) && (z < 1 || z > count))
        return "at least one die must be kept, and no more than are rolled";
    if (each == EXPLODE && sides < 2)
        return "an exploding die needs at least two sides";
    if (each != ONCE && each != EXPLODE && z > sides)
        return "the bound of a reroll must not exceed the sides";
    return NULL;
}

static int
draw(const Term *term, Reply *reply, GString *draws)
{
    int face = roll_die(reply, term->sides.value);
    g_string_append_printf(draws, "%s%d", draws->len > 0 ? "," : "", face);
    return face;
}

/* The limit on draws ends the loops, and keeps a total well within an int. */
static int
throw_die(const Term *term, Reply *reply, GString *draws)
{
    int face = draw(term, reply, draws);
    int total = face;
    switch (term->suffix->each) {
    case REROLL:
        while (face < term->z.value && !reply->error)
            face = draw(term, reply, draws);
        return face;
    case REROLL_KEEP_NEW:
        return face < term->z.value ? draw(term, reply, draws) : face;
    case REROLL_KEEP_HIGHER:
        if (face < term->z.value)
            face = draw(term, reply, draws);
        return MAX(face, total);
    case EXPLODE:
        while (face == term->sides.value) {
            face = draw(term, reply, draws);
            total += face;
        }
        return total;
    default:
        return face;
    }
}

static gint64
sum_bounded(const Term *term, const Faces *faces, Reply *reply)
{
    gint64 shift = term->suffix->shift * term->z.value;
    gint64 bound = term->suffix->shift ? term->w.value : term->z.value;
    gint64 sum = 0;
    for (int i = 0; i < faces->count; i++) {
        gint64 face = 0;
        bool overflowed = __builtin_add_overflow(faces->at[i], shift, &face);
        face = term->suffix->tally == SUM_CAPPED ? MIN(face, bound) : MAX(face, bound);
        if (overflowed || __builtin_add_overflow(sum, face, &sum))
            reply_fail_overflow(reply);
    }
    return sum;
}

static gint64
tally(const Term *term, Faces *faces, Reply *reply)
{
    int count = 0;
    switch (term->suffix->tally) {
    case SUM_CAPPED:
    case SUM_RAISED:
        return sum_bounded(term, faces, reply);
    case COUNT_AT_LEAST:
        for (int i = 0; i < faces->count; i++)
            count += faces->at[i] >= term->z.value;
        return count;
    case HIGHEST:
        return faces_sum_kept(faces, KEEP_HIGHEST, 1);
    default:
        return faces_sum_kept(faces, term->suffix->keep, term->z.value);
    }
}

gint64
term_roll(const Term *term, Reply *reply)
{
    if (reply->error)
        return 0;
    g_autoptr(GString) draws = g_string_new(NULL);
    Faces faces = {.count = (int)term->count.value};
    for (int i = 0; i < faces.count; i++)
        faces.at[i] = throw_die(term, reply, draws);
    gint64 value = tally(term, &faces, reply);
    g_string_append_printf(reply->text, "%" G_GINT64_FORMAT "[%s]", value, draws->str);
    return value;
}
