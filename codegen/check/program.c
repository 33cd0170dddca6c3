#include "base/hash.h"
#include "base/text.h"
#include "check/passes.h"

const char *const KK_BUILT_IN_VALUES[] = {
    "machine",  "state", "name",   "label",     "note", "init", "update", "wait",
    "postwait", "exit",  "branch", "interrupt", "pack", "loop", "driver", NULL};

static KkProgram *
new_program(const KkMachine *machine)
{
    KkProgram *program = g_new0(KkProgram, 1);
    program->machine = machine;
    program->name = kk_element_get(machine->root, KK_ATTR_NAME);
    program->lang = kk_element_get(machine->root, KK_ATTR_LANG);
    program->arena = kk_arena_new();
    program->decls = g_ptr_array_new();
    for (int i = 0; i < KK_N_DECL_KINDS; i++)
        program->decls_of_kind[i] = g_ptr_array_new();
    program->decl_by_name = g_hash_table_new(kk_text_hash, g_str_equal);
    program->state_by_name = g_hash_table_new(kk_text_hash, g_str_equal);
    KK_FOR_CHILDREN (child, machine->root) {
        program->n_states += child->tag == KK_TAG_STATE;
        if (!program->first_child[child->tag])
            program->first_child[child->tag] = child;
    }
    return program;
}

KkProgram *
kk_program_check(const KkMachine *machine, KkDiagnostics *diagnostics)
{
    guint first = diagnostics->items->len;
    guint earlier_errors = diagnostics->n_errors;
    KkProgram *program = new_program(machine);
    KkReporter reporter = {.machine = machine, .diagnostics = diagnostics};

    kk_check_structure(&reporter);
    kk_check_declarations(program, &reporter);
    kk_check_states(program, &reporter);
    kk_check_former_names(program, &reporter);
    kk_check_flow(program, &reporter);
    kk_check_stalls(program, &reporter);
    for (guint i = 0; i < program->n_states; i++)
        kk_check_state_traps(&program->states[i], &reporter);
    kk_check_layout(program, &reporter);

    program->n_errors = diagnostics->n_errors - earlier_errors;
    kk_check_unused(program, &reporter);
    kk_diagnostics_sort(diagnostics, first);
    return program;
}

void
kk_program_free(KkProgram *program)
{
    g_hash_table_unref(program->state_by_name);
    g_hash_table_unref(program->decl_by_name);
    for (int i = 0; i < KK_N_DECL_KINDS; i++)
        g_ptr_array_unref(program->decls_of_kind[i]);
    g_ptr_array_unref(program->decls);
    kk_arena_free(program->arena);
    g_free(program);
}

gpointer
kk_program_claim_name(KkProgram *program, GHashTable *table, const char *name, gpointer value)
{
    g_autofree char *normalized = NULL;
    const char *key = kk_name_normalize(name, &normalized);
    gpointer earlier = g_hash_table_lookup(table, key);
    if (!earlier)
        g_hash_table_insert(
            table, (gpointer)(normalized ? kk_arena_strdup(program->arena, key) : key), value);
    return earlier;
}

static gpointer
find_name(GHashTable *table, const char *name)
{
    g_autofree char *normalized = NULL;
    return name ? g_hash_table_lookup(table, kk_name_normalize(name, &normalized)) : NULL;
}

const KkState *
kk_program_find_state(const KkProgram *program, const char *name)
{
    return find_name(program->state_by_name, name);
}

const KkDecl *
kk_program_find_decl(const KkProgram *program, const char *name)
{
    return find_name(program->decl_by_name, name);
}

const char *
kk_program_suggest_state(const KkProgram *program, const char *name)
{
    KkSpeller speller = kk_speller_start(name);
    for (guint i = 0; i < program->n_states; i++)
        kk_speller_offer(&speller, program->states[i].name);
    return speller.best;
}

const char *
kk_program_suggest_decl(const KkProgram *program, const char *name, KkTag kind)
{
    const GPtrArray *decls =
        kind == KK_TAG_UNKNOWN ? program->decls : kk_program_get_decls(program, kind);
    KkSpeller speller = kk_speller_start(name);
    for (guint i = 0; i < decls->len; i++)
        kk_speller_offer(&speller, ((const KkDecl *)decls->pdata[i])->name);
    return speller.best;
}

static void
visit_events(const KkCode *code, KkEventVisitor visit, gpointer data)
{
    for (const KkMention *mention = code ? code->mentions : NULL; mention;
         mention = mention->next) {
        if (mention->decl->kind == KK_TAG_EVENT)
            visit(mention->decl, data);
    }
}

void
kk_arrow_foreach_spent_event(const KkState *state, const KkArrow *arrow, KkEventVisitor visit,
                             gpointer data)
{
    if (!kk_arrow_is_branch(arrow)) {
        visit_events(arrow->condition, visit, data);
        return;
    }
    for (KkCell cell = KK_CELL_UPDATE; cell <= KK_CELL_POSTWAIT; cell++)
        visit_events(state->cells[cell], visit, data);
    for (guint i = 0; i < state->n_branches; i++)
        visit_events(state->arrows[i].condition, visit, data);
}
