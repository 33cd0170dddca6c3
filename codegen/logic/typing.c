#include "logic/typing.h"

#include "base/bounds.h"
#include "base/number.h"
#include "base/text.h"
#include "logic/operate.h"

#include <string.h>

/* Text that is not logic at all would otherwise give an error for every word. */
enum {
    MAX_ERRORS_PER_CELL = 25,
    SHORT_WORD = 64
};

/* The arguments of "%.*s" for a token. */
#define SPELLING(typer, token)                                                                     \
    (int)((token).end - (token).start), (typer)->code->text + (token).start

const char *
kk_decl_describe(KkTag kind)
{
    switch (kind) {
    case KK_TAG_PARAM:
        return _("a param");
    case KK_TAG_VAR:
        return _("a var");
    case KK_TAG_EVENT:
        return _("an event");
    case KK_TAG_ACTION:
        return _("an action");
    default:
        return _("a query");
    }
}

static KkSpan
span_of_token(KkToken token)
{
    return (KkSpan){token.start, token.end};
}

static KkSpan
span_of(const KkExpr *expr)
{
    return (KkSpan){expr->start, expr->end};
}

KkDiagnostic *
kk_typer_error(KkTyper *typer, KkSpan span, const char *format, ...)
{
    if (++typer->n_errors > MAX_ERRORS_PER_CELL)
        return NULL;
    va_list args;
    va_start(args, format);
    g_autofree char *message = g_strdup_vprintf(format, args);
    va_end(args);
    return kk_report_error(&typer->compiler->reporter,
                           kk_place_within(typer->code->place, span.start, span.end), "%s",
                           message);
}

static KkExpr *
new_expr(KkTyper *typer, KkOp op, KkSpan span, KkExpr *const *operands, guint n_operands)
{
    KkExpr *expr =
        kk_arena_alloc(typer->compiler->arena, sizeof(KkExpr) + n_operands * sizeof(KkExpr *));
    expr->op = op;
    expr->start = span.start;
    expr->end = span.end;
    expr->n_operands = n_operands;
    for (guint i = 0; i < n_operands; i++) {
        expr->operands[i] = operands[i];
        expr->effects |= operands[i]->effects;
        expr->depth = MAX(expr->depth, operands[i]->depth + 1);
    }
    return expr;
}

KkExpr *
kk_typer_fault(KkTyper *typer, KkSpan span)
{
    return new_expr(typer, KK_OP_LITERAL, span, NULL, 0);
}

static KkExpr *
within_depth_limit(KkTyper *typer, KkExpr *expr, KkToken blamed)
{
    if (expr->depth <= KK_MAX_EXPRESSION_DEPTH)
        return expr;
    kk_typer_error(typer, span_of_token(blamed), _("the expression is deeper than the limit of %d"),
                   KK_MAX_EXPRESSION_DEPTH);
    return kk_typer_fault(typer, span_of(expr));
}

static KkExpr *
new_literal(KkTyper *typer, KkSpan span, KkScalar value)
{
    KkExpr *expr = new_expr(typer, KK_OP_LITERAL, span, NULL, 0);
    expr->type = value.type;
    expr->value = value;
    return expr;
}

/* Stops counting once the value is far too large. */
static gint64
read_digits(const KkTyper *typer, KkToken token)
{
    gint64 value = 0;
    for (guint i = token.start; i < token.end && value <= G_MAXUINT32; i++)
        value = value * 10 + (typer->code->text[i] - '0');
    return value;
}

static KkExpr *
new_number(KkTyper *typer, KkToken token)
{
    KkSpan span = span_of_token(token);
    if (token.kind == KK_TOKEN_INT) {
        gint64 value = read_digits(typer, token);
        if (value <= G_MAXINT32)
            return new_literal(typer, span, kk_int((gint32)value));
        kk_typer_error(typer, span,
                       _("this number is too large for an int, whose limit is 2147483647"));
    } else {
        g_autofree char *text = g_strndup(typer->code->text + token.start, token.end - token.start);
        double value = 0;
        if (kk_parse_float(text, &value))
            return new_literal(typer, span, kk_float(value));
        kk_typer_error(typer, span, _("this number is too large for a float"));
    }
    return kk_typer_fault(typer, span);
}

KkExpr *
kk_typer_smallest_int(KkTyper *typer, KkToken minus, KkToken digits)
{
    if (digits.kind != KK_TOKEN_INT || -read_digits(typer, digits) != G_MININT32)
        return NULL;
    return new_literal(typer, (KkSpan){minus.start, digits.end}, kk_int(G_MININT32));
}

KkExpr *
kk_typer_leaf(KkTyper *typer, KkToken token)
{
    KkSpan span = span_of_token(token);
    switch (token.kind) {
    case KK_TOKEN_TRUE:
    case KK_TOKEN_FALSE:
        return new_literal(typer, span, kk_bool(token.kind == KK_TOKEN_TRUE));
    case KK_TOKEN_STRING:
        return new_literal(
            typer, span,
            kk_string(kk_token_read_string(typer->compiler->arena, typer->code->text, token)));
    case KK_TOKEN_INT:
    case KK_TOKEN_FLOAT:
        return new_number(typer, token);
    default:
        break;
    }
    gboolean ticks = token.kind == KK_TOKEN_TICKS;
    KkExpr *clock = new_expr(typer, ticks ? KK_OP_TICKS : KK_OP_ELAPSED, span, NULL, 0);
    clock->type = ticks ? KK_TYPE_INT : KK_TYPE_FLOAT;
    clock->effects = KK_READS_CLOCK;
    return clock;
}

/* What @op needs that @type is not, or NULL if it will do. */
static const char *
unmet_need(KkOp op, KkType type)
{
    switch (op) {
    case KK_OP_EQUAL:
    case KK_OP_NOT_EQUAL:
        return NULL;
    case KK_OP_NOT:
    case KK_OP_AND:
    case KK_OP_OR:
        return type == KK_TYPE_BOOL ? NULL : kk_type_describe(KK_TYPE_BOOL);
    case KK_OP_REMAINDER:
        return type == KK_TYPE_INT ? NULL : kk_type_describe(KK_TYPE_INT);
    default:
        return kk_type_is_number(type) ? NULL : _("a number");
    }
}

static KkType
result_type(KkOp op, KkType a, KkType b)
{
    if (op == KK_OP_NOT || op >= KK_OP_LESS)
        return KK_TYPE_BOOL;
    if (op == KK_OP_TO_INT)
        return KK_TYPE_INT;
    return op != KK_OP_TO_FLOAT && a == KK_TYPE_INT && b == KK_TYPE_INT ? KK_TYPE_INT
                                                                        : KK_TYPE_FLOAT;
}

static gboolean
check_operands(KkTyper *typer, const KkExpr *expr, KkToken sign)
{
    gboolean sound = TRUE;
    for (guint i = 0; i < expr->n_operands; i++) {
        const KkExpr *operand = expr->operands[i];
        const char *need =
            operand->type == KK_TYPE_NONE ? NULL : unmet_need(expr->op, operand->type);
        if (need)
            kk_typer_error(typer, span_of(operand), _("'%.*s' needs %s, but this is %s"),
                           SPELLING(typer, sign), need, kk_type_describe(operand->type));
        sound = sound && !need && operand->type != KK_TYPE_NONE;
    }
    KkType a = expr->operands[0]->type;
    KkType b = expr->operands[expr->n_operands - 1]->type;
    if (sound && !kk_type_fits(a, b) && !kk_type_fits(b, a)) {
        kk_typer_error(typer, span_of_token(sign), _("'%.*s' cannot compare %s with %s"),
                       SPELLING(typer, sign), kk_type_describe(a), kk_type_describe(b));
        return FALSE;
    }
    return sound;
}

static gboolean
may_leave_remainder(const KkExpr *division)
{
    if (!kk_expr_is_constant(division))
        return TRUE;
    return (gint64)division->value.integer * division->operands[1]->value.integer !=
           division->operands[0]->value.integer;
}

static const KkExpr *
find_int_division(const KkExpr *expr)
{
    if (expr->type != KK_TYPE_INT || expr->op == KK_OP_CALL || expr->op == KK_OP_TO_INT ||
        expr->op == KK_OP_REMAINDER)
        return NULL;
    const KkExpr *found = expr->op == KK_OP_DIVIDE && may_leave_remainder(expr) ? expr : NULL;
    for (guint i = 0; i < expr->n_operands && !found; i++)
        found = find_int_division(expr->operands[i]);
    return found;
}

static void
warn_of_lost_fraction(KkTyper *typer, const KkExpr *value, KkType used_as)
{
    const KkExpr *division = used_as == KK_TYPE_FLOAT ? find_int_division(value) : NULL;
    if (division)
        kk_report_warning(&typer->compiler->reporter, "int-division",
                          kk_place_within(typer->code->place, division->start, division->end),
                          _("dividing two whole numbers drops the fraction; make one a decimal "
                            "number to keep it, "
                            "as in a / 2.0 or float(a) / b, or write int(a / b) if that is meant"));
}

static void
check_arity(KkTyper *typer, KkToken name, KkSpan span, guint wanted, guint given)
{
    if (wanted != given)
        kk_typer_error(typer, span,
                       g_dngettext(GETTEXT_PACKAGE, "'%.*s' takes %u argument, but is given %u",
                                   "'%.*s' takes %u arguments, but is given %u", wanted),
                       SPELLING(typer, name), wanted, given);
}

KkExpr *
kk_typer_operation(KkTyper *typer, KkOp op, KkToken sign, KkSpan span, KkExpr *const *operands,
                   guint n_operands)
{
    guint wanted = op < KK_OP_MIN ? 1 : 2;
    check_arity(typer, sign, span, wanted, n_operands);
    KkExpr *expr = new_expr(typer, op, span, operands, n_operands);
    if (n_operands != wanted || !check_operands(typer, expr, sign))
        return kk_typer_fault(typer, span);

    const KkExpr *a = operands[0];
    const KkExpr *b = operands[wanted - 1];
    expr->type = result_type(op, a->type, b->type);
    for (guint i = 0; i < n_operands; i++)
        warn_of_lost_fraction(typer, operands[i], expr->type);
    KkOutcome outcome =
        expr->effects ? KK_OUTCOME_OK : kk_operate(op, a->value, b->value, &expr->value);
    if (outcome > KK_OUTCOME_DIVIDED_BY_ZERO) {
        kk_typer_error(typer, span, "%s", kk_outcome_describe(outcome));
        return kk_typer_fault(typer, span);
    }
    return within_depth_limit(typer, expr, sign);
}

static void
report_undeclared(KkTyper *typer, KkToken token, const char *name)
{
    const KkCompiler *compiler = typer->compiler;
    if (g_str_equal(name, "while") || g_str_equal(name, "for")) {
        kk_typer_error(typer, span_of_token(token), _("there is no '%s': draw a loop with arrows"),
                       name);
        return;
    }
    KkDiagnostic *error =
        kk_typer_error(typer, span_of_token(token), _("'%s' is not declared"), name);
    if (!error || !kk_diagnostics_want_suggestions(compiler->reporter.diagnostics))
        return;
    KkSpeller speller = kk_speller_start(name);
    for (guint i = 0; i < compiler->decls->len; i++)
        kk_speller_offer(&speller, ((const KkDecl *)compiler->decls->pdata[i])->name);
    for (const char *const *word = KK_KEYWORDS; *word; word++)
        kk_speller_offer(&speller, *word);
    kk_diagnostic_suggest(error, speller.best);
}

static const KkDecl *
mention(KkTyper *typer, KkToken name, gboolean must_exist)
{
    const char *text = typer->code->text + name.start;
    gsize length = name.end - name.start;
    char plain[SHORT_WORD] = "";
    g_autofree char *normalized = NULL;
    if (length < sizeof plain && kk_is_ascii(text, length))
        memcpy(plain, text, length);
    else
        normalized = g_utf8_normalize(text, (gssize)length, G_NORMALIZE_NFC);

    const char *key = normalized ? normalized : plain;
    KkDecl *decl = g_hash_table_lookup(typer->compiler->decl_by_name, key);
    if (!decl) {
        if (must_exist)
            report_undeclared(typer, name, key);
        return NULL;
    }
    KkMention *added = kk_arena_new0(typer->compiler->arena, KkMention, 1);
    *added = (KkMention){.decl = decl, .start = name.start, .end = name.end};
    *typer->next_mention = added;
    typer->next_mention = &added->next;
    return decl->faulty ? NULL : decl;
}

const KkDecl *
kk_typer_resolve(KkTyper *typer, KkToken name)
{
    return mention(typer, name, TRUE);
}

void
kk_typer_skip(KkTyper *typer, KkToken token)
{
    if (token.kind == KK_TOKEN_NAME)
        mention(typer, token, FALSE);
}

KkExpr *
kk_typer_read(KkTyper *typer, const KkDecl *decl, KkToken name)
{
    KkSpan span = span_of_token(name);
    if (decl && decl->kind == KK_TAG_QUERY)
        kk_typer_error(typer, span, _("'%s' is a query, and needs parentheses: %s()"), decl->name,
                       decl->name);
    else if (decl && decl->kind == KK_TAG_ACTION)
        kk_typer_error(typer, span, _("'%s' is an action, and gives no value"), decl->name);
    if (!decl || decl->kind >= KK_TAG_ACTION)
        return kk_typer_fault(typer, span);

    KkExpr *expr = new_expr(typer, KK_OP_READ, span, NULL, 0);
    expr->decl = decl;
    expr->type = decl->type;
    expr->effects = decl->kind == KK_TAG_EVENT ? KK_READS_EVENT : KK_READS_DATA;
    return expr;
}

static void
check_callee(KkTyper *typer, const KkDecl *decl, KkTag wanted, KkToken name)
{
    KkSpan span = span_of_token(name);
    if (decl->kind < KK_TAG_ACTION)
        kk_typer_error(typer, span, _("'%s' is %s, and cannot be called"), decl->name,
                       kk_decl_describe(decl->kind));
    else if (decl->kind == KK_TAG_ACTION && wanted != KK_TAG_ACTION)
        kk_typer_error(typer, span, _("'%s' is an action, and gives no value"), decl->name);
    else if (decl->kind != wanted)
        kk_typer_error(typer, span, _("'%s' is a query, and its answer must be used"), decl->name);
}

KkExpr *
kk_typer_call(KkTyper *typer, const KkDecl *decl, KkTag wanted, KkToken name, KkSpan span,
              KkExpr *const *arguments, guint n_arguments)
{
    if (decl)
        check_callee(typer, decl, wanted, name);
    if (!decl || decl->kind != wanted)
        return kk_typer_fault(typer, span);

    check_arity(typer, name, span, decl->n_arguments, n_arguments);
    for (guint i = 0; i < n_arguments && n_arguments == decl->n_arguments; i++) {
        const KkArgument *argument = &decl->arguments[i];
        KkType given = arguments[i]->type;
        if (given != KK_TYPE_NONE && !kk_type_fits(given, argument->type))
            kk_typer_error(typer, span_of(arguments[i]),
                           _("'%s' needs %s for '%s', but this is %s"), decl->name,
                           kk_type_describe(argument->type), argument->name,
                           kk_type_describe(given));
        warn_of_lost_fraction(typer, arguments[i], argument->type);
    }
    KkExpr *call = new_expr(typer, KK_OP_CALL, span, arguments, n_arguments);
    call->decl = decl;
    call->type = decl->type;
    call->effects |= KK_CALLS_HOST;
    return within_depth_limit(typer, call, name);
}

gboolean
kk_typer_check_target(KkTyper *typer, const KkDecl *decl, KkToken name)
{
    if (decl && decl->kind != KK_TAG_VAR)
        kk_typer_error(typer, span_of_token(name), _("'%s' is %s, and only a var can be changed"),
                       decl->name, kk_decl_describe(decl->kind));
    return decl && decl->kind == KK_TAG_VAR;
}

void
kk_typer_check_assigned(KkTyper *typer, const KkDecl *var, const KkExpr *value)
{
    if (value->type == KK_TYPE_FLOAT && var->type == KK_TYPE_INT)
        kk_typer_error(typer, span_of(value),
                       _("'%s' holds %s, but this is %s; int(...) drops the fraction"), var->name,
                       kk_type_describe(var->type), kk_type_describe(value->type));
    else if (value->type != KK_TYPE_NONE && !kk_type_fits(value->type, var->type))
        kk_typer_error(typer, span_of(value), _("'%s' holds %s, but this is %s"), var->name,
                       kk_type_describe(var->type), kk_type_describe(value->type));
    warn_of_lost_fraction(typer, value, var->type);
}

void
kk_typer_check_condition(KkTyper *typer, const KkExpr *condition)
{
    if (condition->type != KK_TYPE_NONE && condition->type != KK_TYPE_BOOL)
        kk_typer_error(typer, span_of(condition), _("a condition must be %s, but this is %s"),
                       kk_type_describe(KK_TYPE_BOOL), kk_type_describe(condition->type));
}
