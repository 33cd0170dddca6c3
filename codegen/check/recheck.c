/* Checking one state again, so that a keystroke does not cost the whole machine. */
#include "check/passes.h"

/* All that the checks of the graph read from a state's code. */
static GString *
fingerprint(const KkState *state)
{
    GString *print = g_string_new(NULL);
    g_string_append_printf(print, "%d%d", kk_state_may_wait(state),
                           kk_code_is_always(state->cells[KK_CELL_WAIT], TRUE));
    for (guint i = 0; i < state->n_arrows; i++) {
        const KkArrow *arrow = &state->arrows[i];
        g_string_append_printf(
            print, "%d%d%d", kk_arrow_is_certain(arrow), kk_code_is_always(arrow->condition, FALSE),
            !kk_arrow_is_branch(arrow) && arrow->condition && kk_interrupt_may_end_stall(arrow));
    }
    return print;
}

static void
forget_uses(const KkCode *code)
{
    for (KkMention *mention = code ? code->mentions : NULL; mention; mention = mention->next)
        mention->decl->n_uses--;
}

static void
forget_code(const KkState *state)
{
    for (KkCell cell = 0; cell < KK_N_CELLS; cell++) {
        if (!state->base || state->cells[cell] != state->base->cells[cell])
            forget_uses(state->cells[cell]);
    }
    for (guint i = 0; i < state->n_arrows; i++) {
        forget_uses(state->arrows[i].condition);
        forget_uses(state->arrows[i].action);
    }
}

gboolean
kk_program_recheck_state(KkProgram *program, const KkElement *element, KkDiagnostics *diagnostics)
{
    const KkState *found = kk_program_find_state(program, kk_element_get(element, KK_ATTR_NAME));
    if (!found || found->element != element || found->is_base)
        return FALSE;
    /* What a state that ends may hold is judged with its links, and it does not keep the cells that
     * it only hands on to its heirs. */
    gboolean stays_bare = !found->base && found->has_only_init && kk_state_holds_only_init(element);
    if ((found->kind != KK_STATE_PLAIN && !stays_bare) ||
        (found->base && found->base->kind != KK_STATE_PLAIN))
        return FALSE;

    KkState *state = &program->states[found->index];
    KkReporter reporter = {.machine = program->machine, .diagnostics = diagnostics};
    g_autoptr(GString) before = fingerprint(state);
    guint other_errors = diagnostics->n_errors - program->n_errors;

    forget_code(state);
    kk_diagnostics_remove_owned(diagnostics, state);
    kk_state_compile(program, state, &reporter);
    kk_state_inherit(state);
    kk_check_state_traps(state, &reporter);
    program->n_errors = diagnostics->n_errors - other_errors;
    kk_diagnostics_remove_owned(diagnostics, program);
    kk_check_unused(program, &reporter);

    g_autoptr(GString) after = fingerprint(state);
    return g_string_equal(before, after);
}
