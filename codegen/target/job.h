/* One machine on its way through one pack: what naming, planning and the values share. Private to
 * target/ and runner/. */
#pragma once

#include "check/program.h"
#include "target/pack.h"
#include "template/render.h"

/* Something that the pack's roles name. */
typedef struct {
    KkSubject subject;
    const char *name;         /* as the user wrote it */
    KkValue self;             /* what stands for it in templates */
    const char **identifiers; /* one for each of the subject's roles */
} KkNamed;

/* A temporary, or a helper function that computes one condition. In the lowered trees each stands
 * as a declaration whose kind is KK_TAG_UNKNOWN. */
typedef struct KkSynthetic KkSynthetic;
struct KkSynthetic {
    KkDecl decl;
    KkNamed named;
    KkCode code; /* a helper's: the statements, then the condition */
};

/* A state as it is generated: its code lowered, and without the arrows that can never be taken. */
typedef struct {
    const KkState *state;
    KkNamed named;
    const KkCode *cells[KK_N_CELLS];
    const KkArrow *arrows;
    guint n_branches;
    guint n_arrows;
    const KkSynthetic **helpers; /* each after those that it calls */
    guint n_helpers;
} KkPlan;

/* What the generated code needs. A pack leaves out the rest. */
typedef struct {
    gboolean operators[KK_N_PACK_OPS][KK_N_TYPES];
    gboolean ticks, elapsed;
    gboolean next_tick_branches, same_tick_branches, jumps, pauses, calls, returns, ends;
    gboolean exits, background;
    gboolean oddities;
} KkUses;

typedef struct KkNamer KkNamer;

typedef struct {
    const KkProgram *program;
    KkPack *pack;
    KkDiagnostics *diagnostics;
    KkArena *arena;
    KkRenderer *renderer;
    KkNamer *namer;
    GString *scratch;
    guint *event_stamps; /* by index: the last list that the event was put in */
    guint n_event_lists;

    const char *file; /* the input's base name */
    const char *stem;
    GHashTable *fields;       /* the machine's, by interned name */
    GHashTable *state_fields; /* by interned name, once asked for: the text for each state */
    KkValue driver;

    KkNamed machine;
    KkNamed *namespaces;
    guint n_namespaces;
    KkNamed *decls;      /* by position */
    KkNamed **arguments; /* by the position of their declaration */
    KkPlan *plans;       /* by index */
    KkUses uses;
} KkJob;

/* Returns NULL, after saying why, if the pack cannot take the machine. @stem may be NULL. */
KkJob *kk_job_new(const KkProgram *program, KkPack *pack, const char *stem,
                  KkDiagnostics *diagnostics);
void kk_job_free(KkJob *job);

/* Adds a KkGeneratedFile to @files for each of @outputs. */
gboolean kk_job_render(KkJob *job, const GArray *outputs, gboolean map_states, GPtrArray *files);

static inline KkJob *
kk_job_of(const KkRenderer *renderer)
{
    return kk_renderer_get_context(renderer);
}

static inline gboolean
kk_decl_is_synthetic(const KkDecl *decl)
{
    return decl->kind == KK_TAG_UNKNOWN;
}

/* Whether the state has work to do while the sub-flow that it calls is running. */
static inline gboolean
kk_plan_has_background(const KkPlan *plan)
{
    return plan->state->call && (plan->cells[KK_CELL_UPDATE] || plan->n_arrows > plan->n_branches);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KkJob, kk_job_free)
