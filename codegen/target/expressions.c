/* Expressions in the target's language, with the parentheses that it needs and its compilers ask
 * for. */
#include "base/number.h"
#include "target/keys.h"
#include "target/plan.h"
#include "target/repeats.h"
#include "target/values.h"

#include <float.h>
#include <math.h>

/* An expression's value keeps these in its `n`: the flags, the loosest precedence that may stand
 * there without parentheses, and its depth among operators and lists of arguments. */
enum {
    AS_FLOAT = 1,
    LEADS = 2,     /* it is on the left of an operator */
    UNFUSABLE = 4, /* no sum can take it in */
    PRECEDENCE_SHIFT = 3,
    PRECEDENCE_MASK = 0xFF,
    DEPTH_SHIFT = 11
};

static void write_expr(KkRenderer *renderer, KkValue self);

static const KkValueType EXPR_TYPE = {.write = write_expr};

static KkValue
operand_value(const KkExpr *expr, gboolean as_float, guint precedence)
{
    return (KkValue){&EXPR_TYPE, expr, precedence << PRECEDENCE_SHIFT | (as_float ? AS_FLOAT : 0)};
}

static KkValue
at_depth(KkValue operand, guint depth, guint flags)
{
    operand.n |= (gsize)depth << DEPTH_SHIFT | flags;
    return operand;
}

/* An int literal among floats is written as a float, whether or not the language needs that. */
static gboolean
needs_widening(const KkPack *pack, const KkExpr *expr, KkType used_as, gboolean in_operator)
{
    if (used_as != KK_TYPE_FLOAT || expr->type != KK_TYPE_INT)
        return FALSE;
    return kk_expr_is_folded(pack, expr) || pack->casts == KK_CASTS_ALWAYS ||
           (pack->casts == KK_CASTS_OUTSIDE_OPERATORS && !in_operator);
}

static void
write_used_expr(KkRenderer *renderer, KkValue self)
{
    write_expr(renderer,
               operand_value(
                   self.data,
                   needs_widening(kk_job_of(renderer)->pack, self.data, (KkType)self.n, FALSE), 0));
}

static const KkValueType USED_EXPR_TYPE = {.write = write_used_expr};

KkValue
kk_expr_value(const KkExpr *expr, KkType used_as)
{
    return expr ? (KkValue){&USED_EXPR_TYPE, expr, used_as} : kk_nothing();
}

static void
write_digits(KkRenderer *renderer, KkValue self)
{
    const KkScalar *value = self.data;
    GString *digits = g_string_truncate(kk_job_of(renderer)->scratch, 0);
    if (value->type == KK_TYPE_FLOAT && kk_job_of(renderer)->pack->folds_floats)
        kk_append_float_for_any_width(digits, value->real);
    else if (value->type == KK_TYPE_FLOAT)
        kk_append_float(digits, value->real);
    else
        kk_append_int(digits, value->integer);
    kk_write_text(renderer, digits->str, digits->len);
}

/* A float is exactly significand * 2^exponent, where the significand is odd or zero. */
static KkValue
get_binary_part(KkRenderer *renderer, KkValue self, const KkName *name)
{
    const KkScalar *value = self.data;
    if (name->key != KK_KEY_SIGNIFICAND && name->key != KK_KEY_EXPONENT)
        return kk_undefined();
    int exponent = 0;
    gint64 significand = (gint64)ldexp(frexp(kk_scalar_number(*value), &exponent), DBL_MANT_DIG);
    for (exponent -= DBL_MANT_DIG; significand != 0 && significand % 2 == 0; exponent++)
        significand /= 2;
    KkJob *job = kk_job_of(renderer);
    kk_append_int(g_string_truncate(job->scratch, 0),
                  name->key == KK_KEY_SIGNIFICAND ? significand : exponent);
    return kk_text(kk_arena_strdup(job->arena, job->scratch->str));
}

static const KkValueType DIGITS_TYPE = {.write = write_digits, .member = get_binary_part};

static void
write_literal(KkRenderer *renderer, KkValue self)
{
    const KkScalar *value = self.data;
    const KkPack *pack = kk_job_of(renderer)->pack;
    KkSyntax syntax = (KkSyntax)(KK_SYNTAX_INT + value->type - KK_TYPE_INT);
    if (value->type == KK_TYPE_INT && value->integer == G_MININT32 &&
        pack->syntax[KK_SYNTAX_SMALLEST_INT])
        syntax = KK_SYNTAX_SMALLEST_INT;

    if (value->type == KK_TYPE_STRING)
        kk_write_syntax(renderer, syntax, (KkOperands){.a = kk_text(value->string)});
    else if (value->type == KK_TYPE_BOOL)
        kk_write_syntax(renderer, syntax, (KkOperands){.a = kk_flag(value->integer)});
    else if (pack->syntax[syntax])
        kk_write_syntax(renderer, syntax, (KkOperands){.a = kk_object(&DIGITS_TYPE, value)});
    else
        write_digits(renderer, self);
}

static const KkValueType LITERAL_TYPE = {.write = write_literal};

KkValue
kk_literal_value(const KkScalar *value)
{
    return kk_object(&LITERAL_TYPE, value->type == KK_TYPE_NONE ? NULL : value);
}

static gboolean
ends_in_less(const KkExpr *expr)
{
    while (expr->op == KK_OP_AND || expr->op == KK_OP_OR)
        expr = expr->operands[1];
    return expr->op == KK_OP_LESS;
}

static gboolean
holds_greater(const KkExpr *expr)
{
    gboolean found = expr->op == KK_OP_GREATER;
    for (guint i = 0; i < expr->n_operands && !found; i++)
        found = holds_greater(expr->operands[i]);
    return found;
}

/* Languages with generics read `f(a < b, c > (d))` as a call of `a<b, c>`. It is the first argument
 * that needs parentheses, as TypeScript would read on into any around the second. */
static gboolean
opens_angle_brackets(const KkExpr *call, gsize index)
{
    if (!ends_in_less(call->operands[index]))
        return FALSE;
    for (gsize i = index + 1; i < call->n_operands; i++) {
        if (holds_greater(call->operands[i]))
            return TRUE;
    }
    return FALSE;
}

typedef struct {
    const KkExpr *expr;
    guint depth;
} Call;

static KkValue
plain_argument(KkRenderer *renderer, const Call *call, gsize index)
{
    const KkExpr *argument = call->expr->operands[index];
    gboolean as_float = needs_widening(kk_job_of(renderer)->pack, argument,
                                       call->expr->decl->arguments[index].type, FALSE);
    gboolean enclosed =
        !kk_job_of(renderer)->pack->has_plain_angles && opens_angle_brackets(call->expr, index);
    guint loosest = enclosed ? KK_PRECEDENCE_ATOM : 0;
    return at_depth(operand_value(argument, as_float, loosest),
                    call->depth + (call->expr->n_operands > 1), UNFUSABLE);
}

static void
write_argument(KkRenderer *renderer, KkValue self)
{
    const Call *call = self.data;
    kk_write_syntax(renderer, KK_SYNTAX_ARGUMENT,
                    (KkOperands){.it = kk_argument_value(call->expr->decl, (guint)self.n),
                                 .a = plain_argument(renderer, call, self.n)});
}

static const KkValueType PASSED_TYPE = {.write = write_argument};

static KkValue
get_argument(KkRenderer *renderer, KkValue self, gsize index)
{
    return kk_job_of(renderer)->pack->syntax[KK_SYNTAX_ARGUMENT]
               ? (KkValue){&PASSED_TYPE, self.data, index}
               : plain_argument(renderer, self.data, index);
}

static const KkValueType ARGUMENTS_TYPE = {.item = get_argument};

static void
write_reference(KkRenderer *renderer, const KkExpr *expr, guint depth)
{
    if (expr->op == KK_OP_TICKS || expr->op == KK_OP_ELAPSED) {
        kk_write_syntax(renderer, expr->op == KK_OP_TICKS ? KK_SYNTAX_TICKS : KK_SYNTAX_ELAPSED,
                        (KkOperands){0});
        return;
    }
    KkSyntax syntax = (KkSyntax)(KK_SYNTAX_PARAM + expr->decl->kind - KK_TAG_PARAM);
    if (kk_decl_is_synthetic(expr->decl))
        syntax = expr->op == KK_OP_CALL ? KK_SYNTAX_HELPER : KK_SYNTAX_TEMPORARY;
    Call call = {expr, depth};
    kk_write_syntax(renderer, syntax,
                    (KkOperands){.it = kk_decl_value(expr->decl),
                                 .args = kk_list(&ARGUMENTS_TYPE, &call, expr->n_operands)});
}

const KkExpr *
kk_expr_skip_idle_casts(const KkExpr *expr)
{
    while ((expr->op == KK_OP_TO_INT || expr->op == KK_OP_TO_FLOAT) &&
           expr->operands[0]->type == expr->type)
        expr = expr->operands[0];
    return expr;
}

/* Where languages differ in their precedences, or compilers warn of a likely slip. */
static gboolean
is_confusable(const KkExpr *parent, const KkExpr *child)
{
    if (kk_op_is_comparison(parent->op))
        return child->op == KK_OP_NOT || child->op >= KK_OP_LESS;
    return parent->op == KK_OP_OR && child->op == KK_OP_AND;
}

static void
write_constant_operand(KkRenderer *renderer, KkValue self)
{
    kk_write_syntax(renderer, KK_SYNTAX_CONSTANT_OPERAND,
                    (KkOperands){.a = operand_value(self.data, FALSE, 0)});
}

static const KkValueType CONSTANT_OPERAND_TYPE = {.write = write_constant_operand};

static void
write_repeated_operand(KkRenderer *renderer, KkValue self)
{
    kk_write_syntax(renderer, KK_SYNTAX_REPEATED_OPERAND,
                    (KkOperands){.a = at_depth(operand_value(self.data, FALSE, 0), self.n, 0)});
}

static const KkValueType REPEATED_OPERAND_TYPE = {.write = write_repeated_operand};

static void
write_wide_operand(KkRenderer *renderer, KkValue self)
{
    kk_write_syntax(renderer, KK_SYNTAX_WIDE_OPERAND,
                    (KkOperands){.a = operand_value(self.data, FALSE, KK_PRECEDENCE_ATOM)});
}

static const KkValueType WIDE_OPERAND_TYPE = {.write = write_wide_operand};

static gboolean
is_short_constant(const KkExpr *expr)
{
    return kk_expr_is_constant(expr) && expr->type == KK_TYPE_INT &&
           expr->value.integer == (gint16)expr->value.integer;
}

/* As in `60 * 1000`, where a literal may have only 16 bits. */
static gboolean
outgrows_its_operands(const KkExpr *expr)
{
    return expr->type == KK_TYPE_INT && kk_expr_is_constant(expr) && !is_short_constant(expr) &&
           is_short_constant(expr->operands[0]) &&
           is_short_constant(expr->operands[expr->n_operands - 1]);
}

/* With no gap before it, the sign of `a - -b` would make `--`. */
static gboolean
may_start_with_minus(const KkPack *pack, const KkExpr *expr)
{
    for (;; expr = expr->operands[0]) {
        expr = kk_expr_skip_idle_casts(expr);
        if (kk_expr_is_folded(pack, expr))
            return kk_scalar_number(expr->value) <= 0 && expr->op != KK_OP_LITERAL;
        if (expr->op < KK_OP_MULTIPLY)
            return expr->op == KK_OP_NEGATE;
    }
}

static KkValue
get_operand(const KkPack *pack, const KkExpr *expr, guint index, guint precedence, KkType type,
            guint depth)
{
    if (index >= expr->n_operands)
        return kk_nothing();
    const KkExpr *operand = expr->operands[index];
    if (expr->op >= KK_OP_AND && kk_expr_is_constant(operand) && !kk_expr_is_constant(expr) &&
        pack->syntax[KK_SYNTAX_CONSTANT_OPERAND])
        return kk_object(&CONSTANT_OPERAND_TYPE, operand);
    if (index == 0 && pack->syntax[KK_SYNTAX_WIDE_OPERAND] && outgrows_its_operands(expr))
        return kk_object(&WIDE_OPERAND_TYPE, operand);

    depth += expr->n_operands - 1;
    if (index == 1 && pack->syntax[KK_SYNTAX_REPEATED_OPERAND] && kk_expr_repeats_a_test(expr))
        return (KkValue){&REPEATED_OPERAND_TYPE, operand, depth};

    gboolean infix = precedence < KK_PRECEDENCE_ATOM;
    gboolean leads = index == 0 && expr->n_operands == 2;
    guint loosest = !infix                         ? 0
                    : is_confusable(expr, operand) ? KK_PRECEDENCE_ATOM
                    : leads                        ? precedence
                                                   : precedence + 1;
    if (pack->spaces_by_depth && expr->op == KK_OP_SUBTRACT && !leads &&
        may_start_with_minus(pack, operand))
        loosest = KK_PRECEDENCE_ATOM;
    gboolean unfusable =
        expr->op == KK_OP_MULTIPLY || expr->op == KK_OP_TO_INT || kk_op_is_comparison(expr->op);
    return at_depth(operand_value(operand, needs_widening(pack, operand, type, infix), loosest),
                    depth, (leads ? LEADS : 0) | (unfusable ? UNFUSABLE : 0));
}

static void
write_operator(KkRenderer *renderer, guint op, KkType type, KkOperands operands, guint loosest)
{
    const KkOperator *spelling = &kk_job_of(renderer)->pack->operators[op][type];
    if (!spelling->template) {
        kk_fail_for_missing(renderer, "operators", kk_pack_op_name(op));
        return;
    }
    gboolean enclosed = spelling->precedence < loosest;
    kk_write_text(renderer, "(", enclosed);
    kk_write_template(renderer, spelling->template, kk_operands_value(&operands));
    kk_write_text(renderer, ")", enclosed);
}

/* A negative number binds like a negation. */
static void
write_constant(KkRenderer *renderer, KkScalar value, guint loosest)
{
    gboolean negative = kk_type_is_number(value.type) && kk_scalar_number(value) < 0;
    gboolean enclosed =
        negative &&
        kk_job_of(renderer)->pack->operators[KK_OP_NEGATE][value.type].precedence < loosest;
    kk_write_text(renderer, "(", enclosed);
    write_literal(renderer, kk_literal_value(&value));
    kk_write_text(renderer, ")", enclosed);
}

/* As gofmt counts: parentheses give one level back, and a chain like `a + b + c` is one level. */
static guint
depth_within(KkValue self, guint precedence)
{
    guint loosest = (self.n >> PRECEDENCE_SHIFT) & PRECEDENCE_MASK;
    guint depth = (guint)(self.n >> DEPTH_SHIFT);
    gboolean chained = (self.n & LEADS) && precedence == loosest && loosest < KK_PRECEDENCE_ATOM;
    return depth - (depth > 0 && (precedence < loosest || chained));
}

static void
write_expr(KkRenderer *renderer, KkValue self)
{
    const KkPack *pack = kk_job_of(renderer)->pack;
    const KkExpr *expr = kk_expr_skip_idle_casts(self.data);
    gboolean as_float = (self.n & AS_FLOAT) != 0;
    guint loosest = (self.n >> PRECEDENCE_SHIFT) & PRECEDENCE_MASK;
    guint depth = (guint)(self.n >> DEPTH_SHIFT);

    if (kk_expr_is_folded(pack, expr)) {
        write_constant(
            renderer, kk_scalar_widen(expr->value, as_float ? KK_TYPE_FLOAT : expr->type), loosest);
    } else if (as_float) {
        guint precedence = pack->operators[KK_OP_TO_FLOAT][KK_TYPE_INT].precedence;
        KkValue operand =
            operand_value(expr, FALSE, precedence < KK_PRECEDENCE_ATOM ? precedence + 1 : 0);
        operand = at_depth(operand, depth_within(self, precedence), 0);
        write_operator(renderer, KK_OP_TO_FLOAT, KK_TYPE_INT, (KkOperands){.a = operand}, loosest);
    } else if (expr->op < KK_OP_NEGATE) {
        write_reference(renderer, expr, depth);
    } else if (expr->op == KK_OP_MULTIPLY && expr->type == KK_TYPE_FLOAT && !(self.n & UNFUSABLE) &&
               pack->syntax[KK_SYNTAX_FLOAT_PRODUCT]) {
        KkValue product = at_depth(operand_value(expr, FALSE, 0), depth, UNFUSABLE);
        kk_write_syntax(renderer, KK_SYNTAX_FLOAT_PRODUCT, (KkOperands){.a = product});
    } else {
        KkType type = KK_TYPE_NONE;
        guint op = kk_expr_choose_operator(expr, &type);
        guint precedence = pack->operators[op][type].precedence;
        depth = depth_within(self, precedence);
        KkOperands operands = {.a = get_operand(pack, expr, 0, precedence, type, depth),
                               .b = get_operand(pack, expr, 1, precedence, type, depth),
                               .gap = kk_text(pack->spaces_by_depth && depth > 0 ? "" : " ")};
        write_operator(renderer, op, type, operands, loosest);
    }
}

gboolean
kk_write_computation(KkRenderer *renderer, const KkExpr *expr, KkValue temporary)
{
    const KkPack *pack = kk_job_of(renderer)->pack;
    if (expr->op == KK_OP_CALL && pack->temporaries == KK_TEMPORARIES_INLINE) {
        kk_write_syntax(
            renderer, KK_SYNTAX_QUERY,
            (KkOperands){.it = kk_decl_value(expr->decl),
                         .a = temporary,
                         .args = kk_list(&ARGUMENTS_TYPE, &(Call){expr, 0}, expr->n_operands)});
        return TRUE;
    }
    if (kk_expr_get_form(pack, expr) != KK_FORM_STATEMENT)
        return FALSE;
    KkType type = KK_TYPE_NONE;
    guint op = kk_expr_choose_operator(expr, &type);
    KkOperands operands = {.it = temporary,
                           .a = get_operand(pack, expr, 0, KK_PRECEDENCE_ATOM, type, 0),
                           .b = get_operand(pack, expr, 1, KK_PRECEDENCE_ATOM, type, 0)};
    write_operator(renderer, op, type, operands, 0);
    return TRUE;
}
