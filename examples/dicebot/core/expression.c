#include "core/expression.h"

#include <string.h>

static const char *const KEEP_SPELLINGS[] = {
    [KEEP_ALL] = "",       [KEEP_HIGHEST] = "KH", [KEEP_LOWEST] = "KL",
    [DROP_HIGHEST] = "DH", [DROP_LOWEST] = "DL",
};

static Operand *parse_list(Parser *parser);

const char *
keep_spelling(Keep keep)
{
    return KEEP_SPELLINGS[keep];
}

static void
free_dice_term(gpointer data)
{
    DiceTerm *term = data;
    g_free(term->echo);
    g_free(term->detail);
    g_free(term);
}

Parser
parser_start(const char *text)
{
    return (Parser){
        .at = text,
        .operands = g_ptr_array_new_with_free_func(g_free),
        .dice = g_ptr_array_new_with_free_func(free_dice_term),
    };
}

void
parser_clear(Parser *parser)
{
    g_ptr_array_unref(parser->operands);
    g_ptr_array_unref(parser->dice);
}

static Operand *
new_operand(Parser *parser)
{
    Operand *operand = g_new0(Operand, 1);
    operand->operation = '+';
    g_ptr_array_add(parser->operands, operand);
    return operand;
}

/* An integer, or anything in parentheses. */
static Operand *
parse_primary(Parser *parser)
{
    Operand *operand = new_operand(parser);
    if (scan_literal(&parser->at, &operand->literal)) {
        parser->has_too_large_literal |= operand->literal.is_too_large;
        return operand;
    }
    if (parser->depth == MAX_NESTING || !scan_word(&parser->at, "("))
        return NULL;
    parser->depth++;
    operand->group = parse_list(parser);
    parser->depth--;
    return operand->group && scan_word(&parser->at, ")") ? operand : NULL;
}

static const Operand *
parse_without_dice(Parser *parser, Operand *(*parse)(Parser *))
{
    guint dice_before = parser->dice->len;
    const Operand *operand = parse(parser);
    return parser->dice->len == dice_before ? operand : NULL;
}

/* Leaves `*atom` alone if none starts here. Fails only if one starts and is bad. */
static bool
parse_optional_atom(Parser *parser, const Operand **atom)
{
    if (*parser->at != '(' && !g_ascii_isdigit(*parser->at))
        return true;
    *atom = parse_atom(parser);
    return *atom != NULL;
}

static bool
parse_keep(Parser *parser, DiceTerm *term)
{
    for (Keep keep = KEEP_HIGHEST; keep <= DROP_LOWEST; keep++) {
        if (scan_word(&parser->at, KEEP_SPELLINGS[keep])) {
            term->keep = keep;
            return parse_optional_atom(parser, &term->kept);
        }
    }
    if (scan_word(&parser->at, "MAX"))
        term->keep = KEEP_HIGHEST;
    else if (scan_word(&parser->at, "MIN"))
        term->keep = KEEP_LOWEST;
    return true;
}

/* Parses what follows the D. */
static Operand *
parse_dice(Parser *parser, const Operand *count)
{
    DiceTerm *term = g_new0(DiceTerm, 1);
    term->count = count;
    g_ptr_array_add(parser->dice, term);
    if (!parse_optional_atom(parser, &term->sides) || !parse_keep(parser, term))
        return NULL;
    /* A lone D is nothing, and a lone D66 is a command of its own. */
    if (!count && (!term->sides || term->sides->literal.value == 66))
        return NULL;

    Operand *operand = new_operand(parser);
    operand->dice = term;
    return operand;
}

static Operand *
parse_unsigned(Parser *parser)
{
    if (scan_word(&parser->at, "D"))
        return parse_dice(parser, NULL);
    guint dice_before = parser->dice->len;
    Operand *primary = parse_primary(parser);
    if (!primary || !scan_word(&parser->at, "D"))
        return primary;
    return parser->dice->len == dice_before ? parse_dice(parser, primary) : NULL;
}

static char
scan_rounding(const char **at)
{
    if (scan_word(at, "U") || scan_word(at, "C"))
        return 'U';
    if (scan_word(at, "R"))
        return 'R';
    return scan_word(at, "F") ? 'F' : 0;
}

static Operand *
parse_operand(Parser *parser, char operation)
{
    guint negations = 0;
    for (; *parser->at == '+' || *parser->at == '-'; parser->at++)
        negations += *parser->at == '-';
    Operand *operand = parse_unsigned(parser);
    if (!operand)
        return NULL;
    operand->operation = operation;
    operand->negations = negations;
    if (operation == '/')
        operand->rounding = scan_rounding(&parser->at);
    return operand;
}

static Operand *
parse_list(Parser *parser)
{
    Operand *first = parse_operand(parser, '+');
    for (Operand *last = first; last; last = last->next) {
        if (*parser->at == '\0' || !strchr("+-*/", *parser->at))
            return first;
        char operation = *parser->at++;
        last->next = parse_operand(parser, operation);
    }
    return NULL;
}

const Operand *
parse_expression(Parser *parser)
{
    return parse_list(parser);
}

const Operand *
parse_arithmetic(Parser *parser)
{
    return parse_without_dice(parser, parse_list);
}

const Operand *
parse_atom(Parser *parser)
{
    return parse_without_dice(parser, parse_primary);
}

static bool
is_additive(const Operand *operand)
{
    return operand->operation == '+' || operand->operation == '-';
}

static void
print_signs(const Operand *operand, bool is_first, PrintStyle style, GString *out)
{
    char operation = operand->operation;
    guint negations = operand->negations;
    if (style != PRINT_CALCULATION) {
        negations %= 2;
        bool is_whole_term = is_additive(operand) && (!operand->next || is_additive(operand->next));
        if (negations && is_whole_term && !is_first) {
            operation = operation == '+' ? '-' : '+';
            negations = 0;
        }
    }
    if (!is_first)
        g_string_append_c(out, operation);
    for (guint i = 0; i < negations; i++)
        g_string_append_c(out, '-');
}

void
expression_print(const Operand *expression, PrintStyle style, GString *out)
{
    for (const Operand *operand = expression; operand; operand = operand->next) {
        print_signs(operand, operand == expression, style, out);
        if (operand->dice) {
            g_string_append(out,
                            style == PRINT_DETAIL ? operand->dice->detail : operand->dice->echo);
        } else if (operand->group) {
            g_string_append_c(out, '(');
            expression_print(operand->group, style, out);
            g_string_append_c(out, ')');
        } else {
            g_string_append_printf(out, "%" G_GINT64_FORMAT, operand->literal.value);
        }
        if (operand->rounding == 'U' && style == PRINT_CALCULATION)
            g_string_append_c(out, 'C');
        else if (operand->rounding)
            g_string_append_c(out, operand->rounding);
    }
}
