#include "commands/commands.h"

#include "core/evaluate.h"
#include "core/roll.h"

typedef struct {
    const Operand *left;
    const Comparison *comparison; /* NULL if there is none */
    const Operand *target;        /* NULL then too, and for "?" */
} Sum;

static bool
parse_sum(Parser *parser, Sum *sum)
{
    *sum = (Sum){.left = parse_expression(parser)};
    if (!sum->left || parser->dice->len == 0)
        return false;
    sum->comparison = scan_comparison(&parser->at);
    if (sum->comparison && !scan_word(&parser->at, "?")) {
        sum->target = parse_arithmetic(parser);
        if (!sum->target)
            return false;
    }
    return is_command_end(parser->at);
}

bool
is_sum(const char *text)
{
    g_auto(Parser) parser = parser_start(text);
    Sum sum;
    return parse_sum(&parser, &sum);
}

static gint64
value_or(const Operand *expression, gint64 fallback, Reply *reply)
{
    Faults faults = {0};
    gint64 value = expression ? evaluate(expression, &faults) : fallback;
    if (faults.overflowed)
        reply_fail_overflow(reply);
    return value;
}

/* Returns how many faces it produced. */
static int
roll_term(DiceTerm *term, int default_sides, Reply *reply)
{
    gint64 count = value_or(term->count, 1, reply);
    gint64 sides = value_or(term->sides, default_sides, reply);
    gint64 kept = value_or(term->kept, 1, reply);
    if (kept < 0)
        reply_fail(reply, "a negative number of dice cannot be kept or dropped");

    Faces faces;
    if (sides == 66)
        roll_d66_dice(reply, count, &faces);
    else
        roll_dice(reply, count, sides, &faces);
    term->value = faces_sum_kept(&faces, term->keep, kept);

    GString *echo = g_string_new(NULL);
    g_string_printf(echo, "%" G_GINT64_FORMAT "D%" G_GINT64_FORMAT, count, sides);
    if (term->keep != KEEP_ALL)
        g_string_append_printf(echo, "%s%" G_GINT64_FORMAT, keep_spelling(term->keep), kept);
    term->echo = g_string_free(echo, FALSE);

    GString *detail = g_string_new(NULL);
    g_string_printf(detail, "%" G_GINT64_FORMAT "[", term->value);
    faces_print(&faces, detail);
    term->detail = g_string_free(g_string_append_c(detail, ']'), FALSE);
    return faces.count;
}

static bool
is_bare_term(const Operand *expression)
{
    return expression->dice && expression->dice->keep == KEEP_ALL && !expression->next &&
           expression->negations % 2 == 0;
}

SumOutcome
roll_sum(const char *text, int default_sides, Reply *reply)
{
    g_auto(Parser) parser = parser_start(text);
    Sum sum;
    if (!parse_sum(&parser, &sum))
        return (SumOutcome){0};
    if (parser.has_too_large_literal)
        reply_fail_overflow(reply);

    gint64 target = value_or(sum.target, 0, reply);
    int faces = 0;
    for (guint i = 0; i < parser.dice->len; i++)
        faces += roll_term(parser.dice->pdata[i], default_sides, reply);
    gint64 total = value_or(sum.left, 0, reply);

    GString *out = reply->text;
    g_string_append_c(out, '(');
    expression_print(sum.left, PRINT_ECHO, out);
    if (sum.target)
        g_string_append_printf(out, "%s%" G_GINT64_FORMAT, sum.comparison->echo, target);
    else if (sum.comparison)
        g_string_append_printf(out, "%s?", sum.comparison->echo);
    g_string_append(out, ")" THEN);
    if (faces > 1 || !is_bare_term(sum.left)) {
        expression_print(sum.left, PRINT_DETAIL, out);
        g_string_append(out, THEN);
    }
    g_string_append_printf(out, "%" G_GINT64_FORMAT, total);
    return (SumOutcome){
        .has_target = sum.target != NULL,
        .meets_target = sum.target && comparison_holds(sum.comparison, total, target),
    };
}
