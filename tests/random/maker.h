/* What the parts of the random generator share. */
#pragma once

#include "draw.h"
#include "sample.h"

/* A machine draws on a subset of these. */
typedef enum {
    /* Its shape. The cells are in the order of KkCell. */
    USE_INIT,
    USE_UPDATE,
    USE_WAIT,
    USE_POSTWAIT,
    USE_EXIT,
    USE_CONDITIONS,
    USE_NOWAIT,
    USE_DO,
    USE_INTERRUPTS,
    USE_PAUSES,
    USE_CALLS,
    USE_END,
    USE_BASE,
    /* What its cells work with. The declarations are in the order of KkTag. */
    USE_PARAMS,
    USE_VARS,
    USE_EVENTS,
    USE_ACTIONS,
    USE_QUERIES,
    USE_TICKS,
    USE_ELAPSED,
    /* The extras. */
    USE_IF,
    USE_COMMENTS,
    USE_NONSENSE,
    USE_EXTREME_NUMBERS,
    USE_NOWAIT_CYCLES,
    USE_AWKWARD_NAMES,
    USE_AWKWARD_TEXT,
    USE_NOTES,
    USE_FIELDS,
    USE_LAYOUT,
    USE_NAMESPACE,
    N_USES,
} Use;

typedef struct {
    GRand *rand;
    guint32 uses;      /* a bit for each Use */
    guint64 operators; /* a bit for each that logic.c may write */
    gboolean tiny;
    gboolean lacks_floats;
    KkMachine *machine;
    GPtrArray *names;       /* every one given so far */
    const KkProgram *scope; /* the declarations, once they are made */
} Maker;

static inline gboolean
maker_uses(const Maker *maker, Use use)
{
    return (maker->uses >> use) & 1U;
}

static inline gboolean
maker_wants(const Maker *maker, Use use, int percent)
{
    return maker_uses(maker, use) && draw_chance(maker->rand, percent);
}

/* values.c */

/* A name that is not yet among @siblings, which it joins. The maker owns it. */
const char *maker_new_name(Maker *maker, GPtrArray *siblings, gboolean for_declaration);
/* @name as it is, or in another Unicode form. */
char *maker_dup_mention(Maker *maker, const char *name);
char *maker_dup_text(Maker *maker);
/* With @extreme, perhaps at the edge of its type. The maker's machine owns a string. */
KkScalar maker_draw_value(Maker *maker, KkType type, gboolean extreme);
/* Exactly, as the logic and scenarios write values. */
void append_literal(GString *out, KkScalar value);

/* logic.c */

char *maker_dup_condition(Maker *maker);
char *maker_dup_statements(Maker *maker);

/* declarations.c, states.c and trimmings.c, in the order of their use */

void maker_add_declarations(Maker *maker);
void maker_add_states(Maker *maker);
void maker_add_trimmings(Maker *maker);

/* glossary.c */

void write_glossary(GString *xml, GString *scenario, guint32 turn);

/* scenario.c */

/* Fills in the scenario and activity. Returns FALSE if the machine overflows almost at once. */
gboolean maker_write_scenario(Maker *maker, RandomSample *sample);
