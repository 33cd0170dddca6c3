#include "commands/commands.h"

#include "core/evaluate.h"

static const Operand *
parse_calculation(Parser *parser)
{
    const Operand *expression = scan_word(&parser->at, "C") ? parse_arithmetic(parser) : NULL;
    return is_command_end(parser->at) ? expression : NULL;
}

bool
is_calculation(const char *text)
{
    g_auto(Parser) parser = parser_start(text);
    return parse_calculation(&parser) != NULL;
}

bool
calculate(const char *text, Reply *reply)
{
    g_auto(Parser) parser = parser_start(text);
    const Operand *expression = parse_calculation(&parser);
    if (!expression)
        return true;

    bool is_enclosed = expression->group && expression->negations == 0 && !expression->next;
    g_string_append(reply->text, "c(");
    expression_print(is_enclosed ? expression->group : expression, PRINT_CALCULATION, reply->text);
    g_string_append(reply->text, ")" THEN);

    /* A literal that is too large cannot be echoed, even after a zero divisor. */
    if (parser.has_too_large_literal)
        reply_fail_overflow(reply);
    Faults faults = {0};
    gint64 value = evaluate(expression, &faults);
    if (faults.divided_by_zero)
        return false;
    if (faults.overflowed)
        reply_fail_overflow(reply);
    g_string_append_printf(reply->text, "%" G_GINT64_FORMAT, value);
    return true;
}
