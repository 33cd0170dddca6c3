#include "base/hash.h"
#include "check/passes.h"

static gboolean
asks_host(const KkCode *code)
{
    return code && (!code->condition || (code->condition->effects & KK_CALLS_HOST));
}

static void
warn_never_taken(const KkReporter *reporter, const KkArrow *arrow, const char *reason)
{
    KkPlace place = kk_place_of(arrow->element, KK_PART_TAG);
    if (kk_arrow_is_branch(arrow))
        kk_report_warning(reporter, "never-taken", place, _("this branch can never be taken: %s"),
                          reason);
    else
        kk_report_warning(reporter, "never-taken", place,
                          _("this interrupt can never be taken: %s"), reason);
}

/* @blocked is why none of these arrows is ever tried, if that is so. */
static void
check_arrow_order(const KkReporter *reporter, const KkArrow *arrows, guint count,
                  const char *blocked)
{
    g_autoptr(GHashTable) tried = NULL;
    for (guint i = 0; i < count; i++) {
        const KkArrow *arrow = &arrows[i];
        const char *reason = blocked;
        if (!reason && kk_code_is_always(arrow->condition, FALSE))
            reason = N_("its condition is always false");

        /* A host function may answer otherwise, or change a var, the second time. */
        if (asks_host(arrow->condition)) {
            g_clear_pointer(&tried, g_hash_table_unref);
        } else if (!reason && arrow->condition &&
                   (tried || (i + 1 < count && arrows[i + 1].condition))) {
            if (!tried)
                tried = g_hash_table_new(kk_text_hash, g_str_equal);
            if (!g_hash_table_add(tried, (gpointer)arrow->condition->text))
                reason = N_("an earlier one has the same condition");
        }
        if (reason)
            warn_never_taken(reporter, arrow, _(reason));
        if (!blocked && i + 1 < count && kk_arrow_is_certain(arrow) &&
            (arrow->condition || kk_arrow_is_branch(arrow)))
            blocked = N_("an earlier one is always taken");
    }
}

static void
check_repeating_postwait(const KkState *state, const KkReporter *reporter)
{
    const KkCode *postwait = state->cells[KK_CELL_POSTWAIT];
    if (!postwait || (state->is_base && state->n_arrows == 0))
        return;
    for (guint i = 0; i < state->n_branches; i++) {
        if (kk_arrow_is_certain(&state->arrows[i]))
            return;
    }
    gboolean own = postwait->place.element->parent == state->element;
    kk_report_warning(reporter, "postwait-repeats",
                      own ? kk_place_of(postwait->place.element, KK_PART_TAG)
                          : kk_place_of(state->element, KK_ATTR_NAME),
                      _("the postwait of '%s' repeats on every tick until a branch is taken, "
                        "because every branch has a condition"),
                      state->name);
}

/* @mentioned is the set of all that @code mentions, and is made at first use. */
static gboolean
mentions(const KkCode *code, GHashTable **mentioned, const KkDecl *decl)
{
    if (!*mentioned) {
        *mentioned = g_hash_table_new(NULL, NULL);
        for (const KkMention *mention = code->mentions; mention; mention = mention->next)
            g_hash_table_add(*mentioned, mention->decl);
    }
    return g_hash_table_contains(*mentioned, decl);
}

static void
check_hidden_events(const KkState *state, const KkReporter *reporter)
{
    const KkCode *wait = state->cells[KK_CELL_WAIT];
    if (!kk_state_may_wait(state) || !wait->condition)
        return;
    g_autoptr(GHashTable) awaited = NULL;
    for (guint i = 0; i < state->n_branches; i++) {
        const KkCode *condition = state->arrows[i].condition;
        const KkMention *mention = condition ? condition->mentions : NULL;
        while (mention &&
               (mention->decl->kind != KK_TAG_EVENT || mentions(wait, &awaited, mention->decl)))
            mention = mention->next;
        if (mention)
            kk_report_warning(reporter, "hidden-event",
                              kk_place_within(condition->place, mention->start, mention->end),
                              _("this branch misses the event '%s' while the state waits; name it "
                                "in the wait too, or use an interrupt"),
                              mention->decl->name);
    }
}

void
kk_check_state_traps(const KkState *state, const KkReporter *reporter)
{
    KkReporter own = *reporter;
    own.owner = state;
    if (state->kind != KK_STATE_PLAIN)
        return;
    check_arrow_order(
        &own, state->arrows, state->n_branches,
        kk_code_is_always(state->cells[KK_CELL_WAIT], TRUE) ? N_("the wait never ends") : NULL);
    check_arrow_order(&own, state->arrows + state->n_branches, state->n_arrows - state->n_branches,
                      NULL);
    check_repeating_postwait(state, &own);
    check_hidden_events(state, &own);
}
