#include "maptool/formula.h"

#include "maptool/functions.h"
#include "maptool/term.h"

#include <math.h>

/* The text is read twice: first only to check it, so that a mistake draws no dice. */
typedef struct {
    const char *at;
    int depth;
    bool is_bad;
    const char *violation; /* the first condition that a dice term breaks */

    Reply *reply;       /* NULL in the first reading */
    const char *copied; /* the reply has the detail of the text up to here */
} Reader;

static double read_sum(Reader *reader);

static void
expect(Reader *reader, const char *word)
{
    reader->is_bad |= !scan_word(&reader->at, word);
}

static double
read_nested(Reader *reader)
{
    reader->is_bad |= reader->depth == MAX_NESTING;
    if (reader->is_bad)
        return 0;
    reader->depth++;
    double value = read_sum(reader);
    reader->depth--;
    return value;
}

static double
read_call(Reader *reader)
{
    const Function *function = scan_function(&reader->at);
    expect(reader, "(");
    reader->is_bad |= !function;
    g_autoptr(GArray) arguments = g_array_new(FALSE, FALSE, sizeof(double));
    do {
        double argument = read_nested(reader);
        g_array_append_val(arguments, argument);
    } while (!reader->is_bad && scan_word(&reader->at, ","));
    expect(reader, ")");

    double value = 0;
    if (!reader->is_bad)
        reader->is_bad = !function_call(function, arguments, &value);
    return value;
}

static double
read_decimal(Reader *reader)
{
    const char *start = reader->at;
    Literal digits;
    if (!scan_literal(&reader->at, &digits) ||
        (scan_word(&reader->at, ".") && !scan_literal(&reader->at, &digits)))
        reader->is_bad = true;
    /* A copy, as strtod would go on into an exponent or a hexadecimal number. */
    g_autofree char *decimal = g_strndup(start, reader->at - start);
    return g_ascii_strtod(decimal, NULL);
}

static double
use_term(Reader *reader, const Term *term, const char *start)
{
    if (!reader->reply) {
        if (!reader->violation)
            reader->violation = term_find_violation(term);
        return 0;
    }
    g_string_append_len(reader->reply->text, reader->copied, start - reader->copied);
    reader->copied = reader->at;
    return (double)term_roll(term, reader->reply);
}

static double
read_primary(Reader *reader)
{
    const char *start = reader->at;
    Term term;
    if (scan_term(&reader->at, &term))
        return use_term(reader, &term, start);
    if (scan_word(&reader->at, "Math."))
        return read_call(reader);
    if (!scan_word(&reader->at, "("))
        return read_decimal(reader);
    double value = read_nested(reader);
    expect(reader, ")");
    return value;
}

static double
read_signed(Reader *reader)
{
    bool is_negated = false;
    for (; *reader->at == '+' || *reader->at == '-'; reader->at++)
        is_negated ^= *reader->at == '-';
    double value = read_primary(reader);
    return is_negated ? -value : value;
}

static double
read_product(Reader *reader)
{
    double value = read_signed(reader);
    while (!reader->is_bad && (*reader->at == '*' || *reader->at == '/')) {
        char operation = *reader->at++;
        double operand = read_signed(reader);
        value = operation == '*' ? value * operand : value / operand;
    }
    return value;
}

static double
read_sum(Reader *reader)
{
    double value = read_product(reader);
    while (!reader->is_bad && (*reader->at == '+' || *reader->at == '-')) {
        char operation = *reader->at++;
        double operand = read_product(reader);
        value = operation == '+' ? value + operand : value - operand;
    }
    return value;
}

void
formula_answer(const char *text, Reply *reply)
{
    g_auto(GStrv) words = g_strsplit_set(text, SPACES, -1);
    g_autofree char *formula = g_strjoinv("", words);

    Reader checker = {.at = formula};
    read_sum(&checker);
    if (checker.is_bad || *checker.at != '\0')
        return;
    if (checker.violation) {
        reply_fail(reply, "%s", checker.violation);
        return;
    }

    g_string_append_printf(reply->text, "(%s)" THEN, formula);
    Reader roller = {.at = formula, .reply = reply, .copied = formula};
    double value = read_sum(&roller);
    if (!isfinite(value))
        reply_fail(reply, "the result is not a finite number");

    char result[G_ASCII_DTOSTR_BUF_SIZE];
    g_ascii_formatd(result, sizeof result, "%.15g", value == 0 ? 0.0 : value);
    g_string_append_printf(reply->text, "%s" THEN "%s", roller.copied, result);
}
