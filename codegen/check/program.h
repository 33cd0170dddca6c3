/* A checked machine: names resolved, cells typed, inheritance applied. The interpreter and the
 * generator take only one without errors; the editor reads any, and finds NULL at each fault. */
#pragma once

#include "logic/syntax.h"

typedef enum {
    KK_CELL_INIT,
    KK_CELL_UPDATE,
    KK_CELL_WAIT,
    KK_CELL_POSTWAIT,
    KK_CELL_EXIT,
    KK_N_CELLS,
} KkCell;

typedef enum {
    KK_STATE_PLAIN,
    KK_STATE_RETURN,
    KK_STATE_END,
} KkStateKind;

typedef struct KkState KkState;

typedef struct {
    const KkElement *element;
    const KkState *target;
    const KkCode *condition;
    const KkCode *action; /* its `do` */
    gboolean nowait;
    gboolean pauses; /* an interrupt with `call` */
} KkArrow;

struct KkState {
    const KkElement *element;
    const char *name; /* as the file spells it */
    guint index;
    KkStateKind kind;
    const KkState *call;
    const KkState *base;
    const KkCode *cells[KK_N_CELLS]; /* its own or inherited; NULL if absent */
    KkArrow *arrows;                 /* the branches, then the interrupts */
    guint n_branches;
    guint n_arrows;
    guint frames;        /* that it and all that it leads to need, its own included */
    guint pause_frames;  /* the most that one of its own pauses needs */
    gboolean can_return; /* it leads to a return, other than inside a sub-flow that it calls */
    gboolean is_base;
    gboolean has_fields;    /* its own or inherited */
    gboolean has_only_init; /* of cells and arrows, as its own */
};

enum {
    KK_N_DECL_KINDS = KK_TAG_QUERY - KK_TAG_PARAM + 1
};

typedef struct {
    const KkMachine *machine;
    const char *name;
    const char *lang; /* NULL if portable */
    GPtrArray *decls; /* of KkDecl, in file order */
    KkState *states;
    guint n_states;
    const KkState *start;
    guint max_frames; /* the deepest that the stack can get */
    guint n_errors;
    /* Of the machine, by tag, when it was checked. It saves a walk past all the states. */
    const KkElement *first_child[KK_N_TAGS];

    /*< private >*/
    KkArena *arena;
    GPtrArray *decls_of_kind[KK_N_DECL_KINDS];
    GHashTable *decl_by_name;
    GHashTable *state_by_name;
} KkProgram;

/* Reports every error and warning, in file order. Never NULL. @machine must outlive the result,
 * and any edit of it calls for a new check or for kk_program_recheck_state(). */
KkProgram *kk_program_check(const KkMachine *machine, KkDiagnostics *diagnostics);
void kk_program_free(KkProgram *program);

/* Brings @program and its @diagnostics up to date, at the cost of one state, after the text of
 * cells, conditions, `do`s, labels or notes in the state @element changed. Returns FALSE if the
 * change matters beyond that state; @program is then fit only to be freed. */
gboolean kk_program_recheck_state(KkProgram *program, const KkElement *element,
                                  KkDiagnostics *diagnostics);

/* Whether the checker accepts @value, judged by itself, as a number, a colour or the like. A
 * missing one passes. */
gboolean kk_attribute_is_well_formed(KkAttr key, const char *value);

const KkState *kk_program_find_state(const KkProgram *program, const char *name);
const KkDecl *kk_program_find_decl(const KkProgram *program, const char *name);

/* The nearest name, or NULL. With KK_TAG_UNKNOWN, a declaration of any kind. */
const char *kk_program_suggest_state(const KkProgram *program, const char *name);
const char *kk_program_suggest_decl(const KkProgram *program, const char *name, KkTag kind);

/* The params, vars, events, actions or queries, each at its `index`. */
static inline const GPtrArray *
kk_program_get_decls(const KkProgram *program, KkTag kind)
{
    return program->decls_of_kind[kind - KK_TAG_PARAM];
}

static inline KkTag
kk_cell_tag(KkCell cell)
{
    return (KkTag)(KK_TAG_INIT + cell);
}

static inline gboolean
kk_arrow_is_branch(const KkArrow *arrow)
{
    return arrow->element->tag == KK_TAG_BRANCH;
}

static inline gboolean
kk_arrow_is_certain(const KkArrow *arrow)
{
    return !arrow->condition || kk_code_is_always(arrow->condition, TRUE);
}

/* The text of a field of the machine or a state, or NULL if it is missing or blank. */
const char *kk_element_get_field(const KkElement *holder, const char *name);
/* The same for each state by its index, looking through its bases too. NULL if no state has the
 * field. Free only the array. */
const char **kk_program_dup_field_texts(const KkProgram *program, const char *name);

/* Calls @visit for each mention of an event that choosing @arrow uses up, in a portable machine. */
typedef void (*KkEventVisitor)(const KkDecl *event, gpointer data);
void kk_arrow_foreach_spent_event(const KkState *state, const KkArrow *arrow, KkEventVisitor visit,
                                  gpointer data);

/* The names that templates have built in, and that no field may take. NULL-terminated. */
extern const char *const KK_BUILT_IN_VALUES[];

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KkProgram, kk_program_free)
