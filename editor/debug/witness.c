#include "debug/witness.h"

enum {
    /* More arrows than this that did not apply are not gone through. */
    MAX_ARROWS_TOLD = 4,
};

struct KkWitness {
    GHashTable *values; /* from KkExpr to its latest KkScalar */
};

KkWitness *
kk_witness_new(void)
{
    KkWitness *witness = g_new(KkWitness, 1);
    witness->values = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    return witness;
}

void
kk_witness_free(KkWitness *witness)
{
    g_hash_table_unref(witness->values);
    g_free(witness);
}

void
kk_witness_forget(KkWitness *witness)
{
    g_hash_table_remove_all(witness->values);
}

void
kk_witness_see(KkWitness *witness, const KkExpr *expr, KkScalar value)
{
    g_hash_table_insert(witness->values, (gpointer)expr, g_memdup2(&value, sizeof value));
}

static gboolean
has_seen(const KkWitness *witness, const KkCode *code)
{
    return code && g_hash_table_contains(witness->values, code->condition);
}

static KkScalar
value_of(const KkWitness *witness, const KkExpr *expr)
{
    const KkScalar *value = g_hash_table_lookup(witness->values, expr);
    return value ? *value : kk_scalar_zero(expr->type);
}

/* As it was written, on one line, and without the "()" of a query that takes nothing. */
static char *
dup_source(const KkCode *code, const KkExpr *expr)
{
    if (expr->op == KK_OP_CALL && expr->n_operands == 0)
        return g_strdup(expr->decl->name);
    g_autofree char *text = g_strndup(code->text + expr->start, expr->end - expr->start);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; *line; line++)
        g_strstrip(*line);
    return g_strjoinv(" ", lines);
}

/* "sight (8)". With @in_full, floats have all their digits. */
static char *
dup_operand(const KkWitness *witness, const KkCode *code, const KkExpr *expr, gboolean in_full)
{
    g_autofree char *source = dup_source(code, expr);
    if (kk_expr_is_constant(expr))
        return g_steal_pointer(&source);
    KkScalar value = value_of(witness, expr);
    g_autofree char *shown = in_full ? kk_scalar_dup_exact(value) : kk_scalar_dup_text(value);
    return g_strdup_printf("%s (%s)", source, shown);
}

/* Six digits would make "0.3 is more than 0.3". */
static gboolean
differ_unseen(KkScalar a, KkScalar b)
{
    g_autofree char *first = kk_scalar_dup_text(a);
    g_autofree char *second = kk_scalar_dup_text(b);
    return !kk_scalar_equal(a, b) && g_str_equal(first, second);
}

static char *
dup_comparison(const KkWitness *witness, const KkCode *code, const KkExpr *expr)
{
    static const KkOp OPPOSITES[KK_N_OPS] = {
        [KK_OP_LESS] = KK_OP_GREATER_EQUAL, [KK_OP_LESS_EQUAL] = KK_OP_GREATER,
        [KK_OP_GREATER] = KK_OP_LESS_EQUAL, [KK_OP_GREATER_EQUAL] = KK_OP_LESS,
        [KK_OP_EQUAL] = KK_OP_NOT_EQUAL,    [KK_OP_NOT_EQUAL] = KK_OP_EQUAL,
    };
    gboolean in_full =
        differ_unseen(value_of(witness, expr->operands[0]), value_of(witness, expr->operands[1]));
    g_autofree char *a = dup_operand(witness, code, expr->operands[0], in_full);
    g_autofree char *b = dup_operand(witness, code, expr->operands[1], in_full);
    switch (value_of(witness, expr).integer ? expr->op : OPPOSITES[expr->op]) {
    case KK_OP_LESS:
        return g_strdup_printf(C_("fact", "%s is less than %s"), a, b);
    case KK_OP_LESS_EQUAL:
        return g_strdup_printf(C_("fact", "%s is not more than %s"), a, b);
    case KK_OP_GREATER:
        return g_strdup_printf(C_("fact", "%s is more than %s"), a, b);
    case KK_OP_GREATER_EQUAL:
        return g_strdup_printf(C_("fact", "%s is at least %s"), a, b);
    case KK_OP_EQUAL:
        return g_strdup_printf(C_("fact", "%s is %s"), a, b);
    default:
        return g_strdup_printf(C_("fact", "%s is not %s"), a, b);
    }
}

static char *dup_facts(const KkWitness *witness, const KkCode *code, const KkExpr *expr);

/* One operand decides a false `and` or a true `or`. Otherwise it took both. */
static char *
dup_junction(const KkWitness *witness, const KkCode *code, const KkExpr *expr)
{
    gboolean decisive = expr->op == KK_OP_OR;
    if (value_of(witness, expr->operands[0]).integer == decisive)
        return dup_facts(witness, code, expr->operands[0]);
    if (value_of(witness, expr).integer == decisive)
        return dup_facts(witness, code, expr->operands[1]);
    g_autofree char *first = dup_facts(witness, code, expr->operands[0]);
    g_autofree char *second = dup_facts(witness, code, expr->operands[1]);
    return g_strdup_printf(C_("fact", "%s and %s"), first, second);
}

/* What is so, and gave the condition @expr the value that it had. */
static char *
dup_facts(const KkWitness *witness, const KkCode *code, const KkExpr *expr)
{
    gboolean holds = value_of(witness, expr).integer;
    if (expr->op == KK_OP_LITERAL)
        return g_strdup(holds ? C_("fact", "its condition is always true")
                              : C_("fact", "its condition is never true"));
    if (expr->op == KK_OP_NOT)
        return dup_facts(witness, code, expr->operands[0]);
    if (expr->op == KK_OP_AND || expr->op == KK_OP_OR)
        return dup_junction(witness, code, expr);
    if (kk_op_is_comparison(expr->op))
        return dup_comparison(witness, code, expr);
    g_autofree char *name = dup_source(code, expr);
    if (expr->op == KK_OP_READ && expr->decl->kind == KK_TAG_EVENT)
        return g_strdup_printf(holds ? C_("fact", "%s happened") : C_("fact", "%s did not happen"),
                               name);
    return g_strdup_printf(holds ? C_("fact", "%s is true") : C_("fact", "%s is false"), name);
}

static char *
dup_cause(const KkWitness *witness, const KkCode *code)
{
    return dup_facts(witness, code, code->condition);
}

G_GNUC_PRINTF(2, 3)
static void
add_sentence(GString *text, const char *format, ...)
{
    if (text->len > 0)
        g_string_append_c(text, ' ');
    va_list args;
    va_start(args, format);
    g_string_append_vprintf(text, format, args);
    va_end(args);
}

static void
add_refusals(GString *text, const KkWitness *witness, const KkState *state, guint n_tried)
{
    for (guint i = 0; i < MIN(n_tried, MAX_ARROWS_TOLD); i++) {
        g_autofree char *cause = dup_cause(witness, state->arrows[i].condition);
        add_sentence(text, _("Not to %s, because %s."), state->arrows[i].target->name, cause);
    }
    if (n_tried > MAX_ARROWS_TOLD)
        add_sentence(text, "…");
}

char *
kk_witness_dup_move_reason(const KkWitness *witness, const KkState *state, const KkArrow *arrow)
{
    GString *text = g_string_new(NULL);
    guint index = (guint)(arrow - state->arrows);
    g_autofree char *cause = arrow->condition ? dup_cause(witness, arrow->condition) : NULL;
    if (index >= state->n_branches) {
        add_sentence(text, _("Interrupted because %s."),
                     cause ? cause : C_("fact", "its condition is always true"));
        return g_string_free(text, FALSE);
    }
    if (has_seen(witness, state->cells[KK_CELL_WAIT])) {
        g_autofree char *release = dup_cause(witness, state->cells[KK_CELL_WAIT]);
        add_sentence(text, _("The wait ended because %s."), release);
    }
    if (cause)
        add_sentence(text, _("This arrow was chosen because %s."), cause);
    else
        add_refusals(text, witness, state, index);
    if (text->len == 0)
        add_sentence(text, "%s", _("This arrow is always taken."));
    return g_string_free(text, FALSE);
}

char *
kk_witness_dup_wait_reason(const KkWitness *witness, const KkState *state)
{
    const KkCode *wait = state->cells[KK_CELL_WAIT];
    if (has_seen(witness, wait) && value_of(witness, wait->condition).integer) {
        g_autofree char *cause = dup_cause(witness, wait);
        return g_strdup_printf(_("Waiting because %s."), cause);
    }
    if (state->n_branches == 0)
        return g_strdup(state->n_arrows > 0 ? _("Only an interrupt leads out of this state.")
                                            : _("No arrow leads out of this state."));
    if (!has_seen(witness, state->arrows[state->n_branches - 1].condition))
        return NULL;
    GString *text = g_string_new(_("No arrow applies yet."));
    add_refusals(text, witness, state, state->n_branches);
    return g_string_free(text, FALSE);
}
