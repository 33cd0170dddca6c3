/* Text that is being rewritten: that of one state, or of a file template. */
#pragma once

#include "convert/statego/gen/job.h"

/* What a line may hold, so that a search for work need not read it again. */
typedef enum {
    KK_PSGG_OPENS_BLOCK = 1 << 0,
    KK_PSGG_CLOSES_BLOCK = 1 << 1,
    KK_PSGG_HAS_BRACKETS = 1 << 2,
    KK_PSGG_HAS_DOLLAR = 1 << 3,
} KkPsggSigns;

typedef struct {
    KkSlice text; /* with no LF */
    KkPsggOrigin origin;
    KkPsggSigns signs;
} KkPsggLine;

/* What takes the place of a form. */
typedef struct {
    KkSlice text;
    KkPsggOrigin origin;  /* with no source, that of the form */
    gboolean is_reshaped; /* its lines are not those at the origin */
} KkPsggFiller;

typedef enum {
    KK_PSGG_NO_WORK,
    KK_PSGG_REWROTE,
    KK_PSGG_FAULT, /* noted in the draft; StateGo goes on after some */
    KK_PSGG_ERROR, /* reported */
} KkPsggStep;

typedef struct {
    KkPsggJob *job;
    const KkPsggState *state; /* NULL for a file template */
    KkArena *arena;
    GArray *lines;       /* of KkPsggLine */
    KkPsggOrigin origin; /* of the line at work */
    gsize allowance;     /* see kk_psgg_draft_spend() */
    char *fault;
    GArray *complaints;
} KkPsggDraft;

KkPsggDraft kk_psgg_draft_start(KkPsggJob *job, const KkPsggState *state, KkPsggOrigin origin);
void kk_psgg_draft_clear(KkPsggDraft *draft);

/* Each byte that is made or searched costs one. Rewriting that never ends thus runs out soon, in
 * whatever way it grows. Returns FALSE after reporting that. */
gboolean kk_psgg_draft_spend(KkPsggDraft *draft, gsize cost);

/* Both return FALSE. */
gboolean kk_psgg_draft_fail(const KkPsggDraft *draft, const char *message);
gboolean kk_psgg_draft_fail_as_endless(const KkPsggDraft *draft);

KkPsggStep kk_psgg_draft_note_fault(KkPsggDraft *draft, const char *format, ...)
    G_GNUC_PRINTF(2, 3);

/* The value of an item, or NULL after noting a fault. */
const char *kk_psgg_draft_look_up(KkPsggDraft *draft, const KkPsggState *state, KkSlice item,
                                  KkPsggOrigin *origin);

/* Makes one of the "(error: ...)" texts that StateGo leaves in the code. */
KkSlice kk_psgg_draft_complain(KkPsggDraft *draft, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Warns of each of those that is still in @result. */
void kk_psgg_draft_warn_of_complaints(const KkPsggDraft *draft, KkSlice result);

/* A copy that lasts as long as the draft, and ends in a NUL. */
KkSlice kk_psgg_draft_keep(KkPsggDraft *draft, KkSlice text);

GArray *kk_psgg_lines_new(void);

/* Splits @text, and adds its right-trimmed lines. */
void kk_psgg_lines_add(GArray *lines, KkSlice text, KkPsggOrigin origin);

/* Adds to @out the lines that @line becomes when @filler replaces @form, which is a part of it. */
gboolean kk_psgg_put(KkPsggDraft *draft, const KkPsggLine *line, KkSlice form, KkPsggFiller filler,
                     GArray *out);

/* Puts @lines in place of the draft's line @index. */
void kk_psgg_draft_replace_line(KkPsggDraft *draft, guint index, const GArray *lines);

/* Appends @text with every @form replaced. */
gboolean kk_psgg_replace_all(KkPsggDraft *draft, GString *out, KkSlice text, KkSlice form,
                             KkSlice value);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(KkPsggDraft, kk_psgg_draft_clear)
