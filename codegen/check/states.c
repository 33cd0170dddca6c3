#include "base/text.h"
#include "check/passes.h"
#include "logic/compile.h"

static void
declare_states(KkProgram *program, const KkReporter *reporter)
{
    program->states = kk_arena_new0(program->arena, KkState, program->n_states);

    guint index = 0;
    KK_FOR_TAGGED (element, program->machine->root, KK_TAG_STATE) {
        const char *name = kk_element_get(element, KK_ATTR_NAME);
        KkState *state = &program->states[index];
        *state = (KkState){.element = element, .name = name ? name : "", .index = index++};
        kk_check_name(reporter, element);
        if (name && kk_program_claim_name(program, program->state_by_name, name, state))
            kk_report_error(reporter, kk_place_of(element, KK_ATTR_NAME), _("duplicate state '%s'"),
                            name);
    }
}

static KkState *
resolve(KkProgram *program, const KkReporter *reporter, const KkElement *element, KkAttr key)
{
    const char *name = kk_element_get(element, key);
    const KkState *state = kk_program_find_state(program, name);
    KkPlace place = kk_place_of(element, (int)key);
    if (!name || state)
        return state ? &program->states[state->index] : NULL;

    if (*name) {
        KkDiagnostic *error =
            kk_report_error(reporter, place, _("there is no state named '%s'"), name);
        if (kk_diagnostics_want_suggestions(reporter->diagnostics))
            kk_diagnostic_suggest(error, kk_program_suggest_state(program, name));
    } else if (kk_tag_is_arrow(element->tag)) {
        kk_report_error(reporter, place, _("this arrow leads nowhere yet: aim it at a state"));
    } else if (key != KK_ATTR_START) {
        kk_report_error(reporter, place, _("'%s' must name a state"), kk_attr_name(key));
    }
    return NULL;
}

static KkStateKind
read_kind(const KkReporter *reporter, const KkElement *element)
{
    static const char *const kinds[] = {"return", "end", NULL};
    const char *name = kk_element_get(element, KK_ATTR_KIND);
    if (!name)
        return KK_STATE_PLAIN;
    KkStateKind kind = (KkStateKind)(KK_STATE_RETURN + kk_word_index(name, kinds));
    if (kind == KK_STATE_PLAIN)
        kk_diagnostic_suggest(kk_report_error(reporter, kk_place_of(element, KK_ATTR_KIND),
                                              _("'kind' must be return or end, not '%s'"), name),
                              kk_nearest_word(name, kinds));
    return kind;
}

static gboolean
is_more_than_init(const KkElement *child)
{
    return kk_tag_is_arrow(child->tag) ||
           (kk_tag_is_cell(child->tag) && child->tag != KK_TAG_INIT && !kk_is_blank(child->text));
}

gboolean
kk_state_holds_only_init(const KkElement *element)
{
    KK_FOR_CHILDREN (child, element) {
        if (is_more_than_init(child))
            return FALSE;
    }
    return TRUE;
}

static void
check_final_state(const KkReporter *reporter, const KkState *state)
{
    const char *kind = kk_element_get(state->element, KK_ATTR_KIND);
    if (kk_element_get(state->element, KK_ATTR_CALL))
        kk_report_error(reporter, kk_place_of(state->element, KK_ATTR_CALL),
                        _("a state of kind '%s' cannot call a sub-flow"), kind);
    KK_FOR_CHILDREN (child, state->element) {
        if (is_more_than_init(child))
            kk_report_error(reporter, kk_place_of(child, KK_PART_TAG),
                            _("a state of kind '%s' has only <init>, so it cannot have <%s>"), kind,
                            kk_tag_name(child->tag));
    }
}

static KkArrow
link_arrow(KkProgram *program, const KkReporter *reporter, const KkElement *element)
{
    KkArrow arrow = {.element = element, .nowait = kk_element_get_flag(element, KK_ATTR_NOWAIT)};
    gboolean leaves = kk_element_get(element, KK_ATTR_TO) != NULL;
    gboolean calls = kk_element_get(element, KK_ATTR_CALL) != NULL;
    if (element->tag == KK_TAG_INTERRUPT && leaves == calls)
        kk_report_error(reporter, kk_place_of(element, KK_PART_TAG),
                        _("an interrupt needs either 'to' or 'call', and not both"));
    arrow.pauses = calls && !leaves;
    arrow.target = resolve(program, reporter, element, arrow.pauses ? KK_ATTR_CALL : KK_ATTR_TO);
    return arrow;
}

static void
link_state(KkProgram *program, const KkReporter *reporter, KkState *state)
{
    const KkElement *element = state->element;
    KkState *base = resolve(program, reporter, element, KK_ATTR_BASE);
    if (base)
        base->is_base = TRUE;
    state->base = base;
    state->call = resolve(program, reporter, element, KK_ATTR_CALL);
    state->kind = read_kind(reporter, element);
    state->has_only_init = kk_state_holds_only_init(element);
    if (state->kind != KK_STATE_PLAIN)
        check_final_state(reporter, state);

    KK_FOR_CHILDREN (child, element) {
        state->n_arrows += kk_tag_is_arrow(child->tag);
        state->n_branches += child->tag == KK_TAG_BRANCH;
        if (child->tag == KK_TAG_FIELD)
            state->has_fields = TRUE;
    }
    state->arrows = kk_arena_new0(program->arena, KkArrow, state->n_arrows);
    guint branch = 0;
    guint interrupt = state->n_branches;
    KK_FOR_CHILDREN (child, element) {
        if (kk_tag_is_arrow(child->tag))
            state->arrows[child->tag == KK_TAG_BRANCH ? branch++ : interrupt++] =
                link_arrow(program, reporter, child);
    }
}

static const KkCode *
compile(KkProgram *program, const KkCompiler *compiler, const KkElement *element, int part)
{
    KkPlace place = kk_place_of(element, part);
    const char *text = kk_place_get_value(place);
    if (kk_is_blank(text))
        return NULL;

    KkCode *code = kk_arena_new0(program->arena, KkCode, 1);
    code->place = place;
    code->text = text;
    if (program->lang)
        return code;
    if (element->tag == KK_TAG_WAIT || (kk_tag_is_arrow(element->tag) && part == KK_PART_TEXT))
        kk_compile_condition(compiler, code);
    else
        kk_compile_statements(compiler, code);
    for (KkMention *mention = code->mentions; mention; mention = mention->next)
        mention->decl->n_uses++;
    return code;
}

void
kk_state_compile(KkProgram *program, KkState *state, const KkReporter *reporter)
{
    KkCompiler compiler = {.arena = program->arena,
                           .decl_by_name = program->decl_by_name,
                           .decls = program->decls,
                           .reporter = *reporter};
    compiler.reporter.owner = state;

    for (KkCell cell = 0; cell < KK_N_CELLS; cell++)
        state->cells[cell] = NULL;
    KK_FOR_CHILDREN (child, state->element) {
        if (kk_tag_is_cell(child->tag) && !state->cells[child->tag - KK_TAG_INIT])
            state->cells[child->tag - KK_TAG_INIT] =
                compile(program, &compiler, child, KK_PART_TEXT);
    }
    for (guint i = 0; i < state->n_arrows; i++) {
        KkArrow *arrow = &state->arrows[i];
        arrow->condition = compile(program, &compiler, arrow->element, KK_PART_TEXT);
        arrow->action = compile(program, &compiler, arrow->element, KK_ATTR_DO);
        if (!arrow->condition && !kk_arrow_is_branch(arrow))
            kk_report_error(&compiler.reporter, kk_place_of(arrow->element, KK_PART_TAG),
                            _("an interrupt needs a condition"));
    }
}

void
kk_state_inherit(KkState *state)
{
    if (!state->base)
        return;
    for (KkCell cell = 0; cell < KK_N_CELLS; cell++) {
        if (!state->cells[cell])
            state->cells[cell] = state->base->cells[cell];
    }
    state->has_fields = state->has_fields || state->base->has_fields;
}

/* Each chain is walked once, and without recursion, since it may be as long as the machine. */
static void
inherit_all(KkProgram *program, const KkReporter *reporter)
{
    enum {
        UNSEEN,
        ON_CHAIN,
        DONE
    };
    g_autofree guint8 *marks = g_new0(guint8, program->n_states);
    g_autoptr(GPtrArray) chain = g_ptr_array_new();
    for (guint i = 0; i < program->n_states; i++) {
        for (KkState *state = &program->states[i]; state->base && marks[state->index] == UNSEEN;) {
            marks[state->index] = ON_CHAIN;
            g_ptr_array_add(chain, state);
            KkState *base = &program->states[state->base->index];
            if (marks[base->index] == ON_CHAIN) {
                kk_report_error(reporter, kk_place_of(state->element, KK_ATTR_BASE),
                                _("'base' makes a cycle: '%s' would inherit from itself"),
                                state->name);
                state->base = NULL;
            }
            state = base;
        }
        while (chain->len > 0) {
            KkState *state = g_ptr_array_steal_index(chain, chain->len - 1);
            kk_state_inherit(state);
            marks[state->index] = DONE;
        }
    }
}

void
kk_check_states(KkProgram *program, const KkReporter *reporter)
{
    declare_states(program, reporter);
    if (program->n_states > 0)
        program->start = resolve(program, reporter, program->machine->root, KK_ATTR_START);
    for (guint i = 0; i < program->n_states; i++) {
        link_state(program, reporter, &program->states[i]);
        kk_state_compile(program, &program->states[i], reporter);
    }
    inherit_all(program, reporter);

    /* Only now, because a state that ends may be the base of one that does not. */
    for (guint i = 0; i < program->n_states; i++) {
        for (KkCell cell = KK_CELL_UPDATE;
             program->states[i].kind != KK_STATE_PLAIN && cell < KK_N_CELLS; cell++)
            program->states[i].cells[cell] = NULL;
    }
}
