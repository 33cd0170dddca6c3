#include "core/evaluate.h"

static gint64
multiply(gint64 a, gint64 b, Faults *faults)
{
    gint64 product = 0;
    faults->overflowed |= __builtin_mul_overflow(a, b, &product);
    return product;
}

static guint64
magnitude(gint64 value)
{
    return value < 0 ? -(guint64)value : (guint64)value;
}

static gint64
divide(gint64 dividend, gint64 divisor, char rounding, Faults *faults)
{
    if (divisor == 0) {
        faults->divided_by_zero |= !faults->overflowed;
        return 1;
    }
    if (divisor == -1) /* the one quotient that can overflow */
        return multiply(dividend, -1, faults);

    gint64 quotient = dividend / divisor;
    guint64 remainder = magnitude(dividend % divisor);
    if (remainder == 0)
        return quotient;
    bool is_negative = (dividend < 0) != (divisor < 0);
    bool rounds_outward = is_negative;
    if (rounding == 'U')
        rounds_outward = !is_negative;
    else if (rounding == 'R')
        rounds_outward = remainder >= magnitude(divisor) - remainder;
    return rounds_outward ? quotient + (is_negative ? -1 : 1) : quotient;
}

static gint64
evaluate_operand(const Operand *operand, Faults *faults)
{
    gint64 value = operand->literal.value;
    faults->overflowed |= operand->literal.is_too_large;
    if (operand->dice)
        value = operand->dice->value;
    else if (operand->group)
        value = evaluate(operand->group, faults);
    return operand->negations % 2 ? multiply(value, -1, faults) : value;
}

/* Evaluates a run of factors and divisors, and moves `*at` past it. */
static gint64
evaluate_product(const Operand **at, Faults *faults)
{
    gint64 product = evaluate_operand(*at, faults);
    for (*at = (*at)->next; *at; *at = (*at)->next) {
        if ((*at)->operation == '*')
            product = multiply(product, evaluate_operand(*at, faults), faults);
        else if ((*at)->operation == '/')
            product = divide(product, evaluate_operand(*at, faults), (*at)->rounding, faults);
        else
            break;
    }
    return product;
}

gint64
evaluate(const Operand *expression, Faults *faults)
{
    gint64 sum = 0;
    for (const Operand *at = expression; at;) {
        bool subtracts = at->operation == '-';
        gint64 term = evaluate_product(&at, faults);
        faults->overflowed |= subtracts ? __builtin_sub_overflow(sum, term, &sum)
                                        : __builtin_add_overflow(sum, term, &sum);
    }
    return sum;
}

bool
evaluate_text(const char *text, gint64 *value, Faults *faults)
{
    g_auto(Parser) parser = parser_start(text);
    const Operand *expression = parse_arithmetic(&parser);
    if (!expression || *parser.at != '\0')
        return false;
    *value = evaluate(expression, faults);
    return !faults->divided_by_zero;
}

const Comparison *
scan_comparison(const char **at)
{
    /* A spelling comes before any that is the start of it. */
    static const struct {
        const char *spellings[4];
        Comparison comparison;
    } KINDS[] = {
        {{"<=", "=<"}, {"<=", .if_less = true, .if_equal = true}},
        {{">=", "=>"}, {">=", .if_greater = true, .if_equal = true}},
        {{"<>", "!=", "=!"}, {"<>", .if_less = true, .if_greater = true}},
        {{"==", "="}, {"=", .if_equal = true}},
        {{"<"}, {"<", .if_less = true}},
        {{">"}, {">", .if_greater = true}},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(KINDS); i++) {
        for (const char *const *spelling = KINDS[i].spellings; *spelling; spelling++) {
            if (scan_word(at, *spelling))
                return &KINDS[i].comparison;
        }
    }
    return NULL;
}

bool
comparison_holds(const Comparison *comparison, gint64 left, gint64 right)
{
    if (left == right)
        return comparison->if_equal;
    return left < right ? comparison->if_less : comparison->if_greater;
}
