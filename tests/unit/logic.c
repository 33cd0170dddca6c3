/* Tokens, trees, types and constants. tests/diagnostics has the messages. */
#include "base/bounds.h"
#include "logic/lexer.h"
#include "logic/operate.h"
#include "unit/fixture.h"

#include <string.h>

#define DECLARATIONS                                                                               \
    "<var name='i' type='int'/><var name='f' type='float'/><var name='b' type='bool'/>"            \
    "<param name='s' type='string'/><event name='e'/><action name='act' args='float x'/>"          \
    "<query name='q' type='int' args='int x'/>"

static const char *const OP_NAMES[KK_N_OPS] = {
    "",  "",  "ticks", "elapsed", "",  "neg", "not", "abs", "int", "float", "min", "max", "*",
    "/", "%", "+",     "-",       "<", "<=",  ">",   ">=",  "==",  "!=",    "and", "or"};

static void
append_expr(GString *out, const KkExpr *expr)
{
    gboolean named = expr->op == KK_OP_READ || expr->op == KK_OP_CALL;
    if (expr->op == KK_OP_LITERAL)
        kk_scalar_append(out, expr->value);
    g_string_append(out, named ? expr->decl->name : OP_NAMES[expr->op]);
    for (guint i = 0; i < expr->n_operands; i++)
        append_expr(g_string_append(out, i == 0 ? "(" : " "), expr->operands[i]);
    g_string_append(out, expr->n_operands > 0 ? ")" : "");
}

static void
append_block(GString *out, const KkStmt *statement)
{
    for (; statement; statement = statement->next) {
        if (statement->kind == KK_STMT_COMMENT) {
            g_string_append_printf(out, "#%s", statement->comment);
        } else if (statement->kind == KK_STMT_IF) {
            for (const KkArm *arm = statement->arms; arm; arm = arm->next) {
                if (arm->condition)
                    append_expr(out, arm->condition);
                append_block(g_string_append_c(out, '{'), arm->body);
                g_string_append_c(out, '}');
            }
        } else {
            if (statement->var)
                g_string_append_printf(out, "%s=", statement->var->name);
            append_expr(out, statement->value);
        }
        g_string_append(out, statement->next ? "; " : "");
    }
}

static Fixture
compile_cell(const char *cell, const char *code)
{
    return fixture_new(DECLARATIONS "<state name='A'><%s>%s</%s><branch to='A'/></state>", cell,
                       escaped(code), cell);
}

/* The tree in prefix form, or the errors. */
static const char *
tree_of(KkCell cell, const char *text)
{
    g_auto(Fixture) fixture = compile_cell(kk_tag_name(kk_cell_tag(cell)), text);
    if (fixture.diagnostics->n_errors > 0)
        return messages_of(fixture.diagnostics);
    g_autoptr(GString) out = g_string_new(NULL);
    const KkCode *code = fixture.program->start->cells[cell];
    if (code->condition)
        append_expr(out, code->condition);
    append_block(out, code->body);
    return format_text("%s", out->str);
}

#define CONDITION(text) tree_of(KK_CELL_WAIT, text)
#define STATEMENTS(text) tree_of(KK_CELL_INIT, text)

/* "type value" of a constant, or the errors. */
static const char *
folded(const char *text)
{
    g_auto(Fixture) fixture = compile_cell("wait", format_text("(%s) == (%s)", text, text));
    if (fixture.diagnostics->n_errors > 0)
        return format_text("%s", ((KkDiagnostic *)fixture.diagnostics->items->pdata[0])->message);
    const KkExpr *expr = fixture.program->start->cells[KK_CELL_WAIT]->condition->operands[0];
    REQUIRE(kk_expr_is_constant(expr) && expr->type == expr->value.type);
    g_autoptr(GString) out = g_string_new(kk_type_name(expr->type));
    kk_scalar_append(g_string_append_c(out, ' '), expr->value);
    return format_text("%s", out->str);
}

static const char *
tokens_of(const char *text)
{
    g_autoptr(GString) out = g_string_new(NULL);
    for (KkToken token = kk_lex(text, 0); token.kind != KK_TOKEN_END;
         token = kk_lex(text, token.end)) {
        g_autofree char *fault = kk_token_dup_fault(text, token);
        g_string_append_printf(out, "%s[%.*s]", fault ? "!" : "", (int)(token.end - token.start),
                               text + token.start);
    }
    return format_text("%s", out->str);
}

TEST(tokens_cover_any_text)
{
    CHECK_STR(tokens_of("a+=-1<=2.5&&!b//c\n"), "[a][+=][-][1][<=][2.5][&&][!][b][//c][\n]");
    CHECK_STR(tokens_of("待機\u3000\"a\\\"//\""), "[待機][\"a\\\"//\"]");
    CHECK_STR(tokens_of("1. .5 1e3 0x1 & 🙂 \"\\t\" \"a\\"),
              "![1.]![.5]![1e3]![0x1]![&]![🙂]![\"\\t\"]![\"a\\]");
}

TEST(only_whole_words_are_keywords)
{
    for (int i = 0; KK_KEYWORDS[i]; i++) {
        CHECK_INT(kk_lex(KK_KEYWORDS[i], 0).kind, KK_TOKEN_TRUE + i);
        CHECK_INT(kk_lex(format_text("%sé", KK_KEYWORDS[i]), 0).kind, KK_TOKEN_NAME);
    }
    CHECK_INT(kk_lex("tick", 0).kind, KK_TOKEN_NAME);
}

TEST(operators_bind_in_order)
{
    CHECK_STR(CONDITION("b or e and not i < 1 + 2 * -i"),
              "or(b and(e not(<(i +(1 *(2 neg(i)))))))");
    CHECK_STR(CONDITION("b || e && b"), "or(b and(e b))");
    CHECK_STR(CONDITION("!b == e"), "==(not(b) e)");
    CHECK_STR(CONDITION("not b == e"), "not(==(b e))");
    CHECK_STR(CONDITION("not (b) and not not e"), "and(not(b) not(not(e)))");
    CHECK_STR(CONDITION("-(i) % 2 > 0"), ">(%(neg(i) 2) 0)");
}

TEST(operators_group_to_the_left)
{
    CHECK_STR(STATEMENTS("i = i - 1 - 2"), "i=-(-(i 1) 2)");
    CHECK_STR(STATEMENTS("i = i / 2 * 3 % 4"), "i=%(*(/(i 2) 3) 4)");
    CHECK_STR(STATEMENTS("i -= 1 - 2; i *= 1 + 2"), "i=-(i -(1 2)); i=*(i +(1 2))");
}

TEST(a_line_end_ends_a_statement_only_where_it_can)
{
    CHECK_STR(STATEMENTS("i = 1\n\n;;i = 2;"), "i=1; i=2");
    CHECK_STR(STATEMENTS("i =\n1 +\n-\n2"), "i=+(1 neg(2))");
    CHECK_STR(STATEMENTS("act(\nq(1\n)\n+ 2\n)"), "act(+(q(1) 2))");
    CHECK_STR(STATEMENTS("if b and\nnot\ne\n{\n}\nelse if e\n{ i = 1 }\n\nelse\n{} i = 2"),
              "and(b not(e)){}e{i=1}{}; i=2");
    CHECK_STR(STATEMENTS("i = 1\n+ 2"), "expected an action, an assignment or 'if'");
    CHECK_STR(CONDITION("\ni\n< // less\nq\n(1)\n"), "<(i q(1))");
}

TEST(comments_go_ahead_of_their_statement)
{
    CHECK_STR(STATEMENTS("// one\ni = 1 // two\ni = 2; // three\n//\n// four"),
              "#one; #two; i=1; #three; i=2; #four");
    CHECK_STR(STATEMENTS("if b { // in\ni = 1 }"), "b{#in; i=1}");
}

TEST(division_rounds_toward_zero)
{
    CHECK_STR(folded("-7 / 2"), "int -3");
    CHECK_STR(folded("-7 % 2"), "int -1");
    CHECK_STR(folded("7 % -2"), "int 1");
    CHECK_STR(folded("7 / 2.0"), "float 3.5");
    CHECK_STR(folded("int(-2.9)"), "int -2");
    CHECK_STR(folded("-2147483648 % -1"), "int 0");
}

TEST(division_by_zero_gives_zero)
{
    KkScalar result;
    CHECK_INT(kk_operate(KK_OP_REMAINDER, kk_int(1), kk_int(0), &result),
              KK_OUTCOME_DIVIDED_BY_ZERO);
    CHECK_STR(folded("1 / 0"), "int 0");
    CHECK_STR(folded("1 % 0"), "int 0");
    CHECK_STR(folded("1.5 / -0.0"), "float 0");
}

TEST(only_ints_give_ints)
{
    CHECK_STR(folded("min(1, 2)"), "int 1");
    CHECK_STR(folded("min(1, 2.0)"), "float 1");
    CHECK_STR(folded("max(-1.5, -2)"), "float -1.5");
    CHECK_STR(folded("abs(-3)"), "int 3");
    CHECK_STR(folded("float(010)"), "float 10");
    CHECK_STR(folded("1 == 1.0"), "bool true");
    CHECK_STR(folded("\"a\\n\\\\\\\"\""), "string \"a\\n\\\\\\\"\"");
}

TEST(a_constant_overflow_is_an_error)
{
    const char *overflows[] = {"2147483647 + 1",   "-2147483648 - 1",  "65536 * 32768",
                               "-2147483648 / -1", "abs(-2147483648)", "-(-2147483648)",
                               "int(2147483648.0)"};
    for (gsize i = 0; i < G_N_ELEMENTS(overflows); i++)
        CHECK_STR(folded(overflows[i]), "int overflow: the result is too large for a whole number");
    CHECK_STR(folded("int(-2147483648.9)"), "int -2147483648");
    CHECK_STR(folded(format_text("1%s.0 * 10", repeated("0", 308))),
              "float overflow: the result is too large for a decimal number");
    CHECK_STR(folded(format_text("1%s.0", repeated("0", 309))),
              "this number is too large for a float");
}

static guint
effects_of(const char *text)
{
    g_auto(Fixture) fixture = fixture_require_sound(compile_cell("wait", text));
    return fixture.program->start->cells[KK_CELL_WAIT]->condition->effects;
}

TEST(effects_rise_from_the_operands)
{
    CHECK_INT(effects_of("1 < 2"), 0);
    CHECK_INT(effects_of("not e"), KK_READS_EVENT);
    CHECK_INT(effects_of("s == \"\""), KK_READS_DATA);
    CHECK_INT(effects_of("q(ticks) > 0"), KK_READS_CLOCK | KK_CALLS_HOST);
}

TEST(expressions_nest_up_to_the_limit)
{
    const char *openings[] = {"(", "abs(", "-(", "q(", "1 + ("};
    const char *too_deep = "the expression is deeper than the limit of 64";
    for (gsize i = 0; i < G_N_ELEMENTS(openings); i++) {
        const guint depths[] = {KK_MAX_EXPRESSION_DEPTH, KK_MAX_EXPRESSION_DEPTH + 1, 100000};
        for (gsize j = 0; j < G_N_ELEMENTS(depths); j++) {
            const char *tree = STATEMENTS(format_text("i = %si%s", repeated(openings[i], depths[j]),
                                                      repeated(")", depths[j])));
            CHECK_STR(g_str_has_prefix(tree, "i=") ? NULL : tree, j == 0 ? NULL : too_deep);
        }
    }
    CHECK_STR(CONDITION(format_text("%sb", repeated("not ", 100000))), too_deep);
    CHECK_STR(CONDITION(format_text("b%s", repeated(" or b", 100000))), too_deep);
}

TEST(ifs_nest_up_to_the_limit)
{
    for (guint depth = KK_MAX_IF_DEPTH; depth <= KK_MAX_IF_DEPTH + 1; depth++) {
        const char *ends = repeated("}", depth);
        CHECK_STR(STATEMENTS(format_text("%s%s", repeated("if b {", depth), ends)),
                  depth == KK_MAX_IF_DEPTH ? format_text("%s%s", repeated("b{", depth), ends)
                                           : "'if' is nested deeper than the limit of 16");
    }
    CHECK_STR(STATEMENTS(format_text("%s{}", repeated("if b {} else ", 100))),
              format_text("%s{}", repeated("b{}", 100)));
}

TEST(each_faulty_statement_is_reported_once)
{
    CHECK_STR(STATEMENTS("i = (1 +; i = true\nif b { i = } else { zzz() }\n}"),
              "expected a value\n"
              "'i' holds a whole number (int), but this is true or false (bool)\n"
              "expected a value\n"
              "'zzz' is not declared\n"
              "expected an action, an assignment or 'if'");
}

/* Whatever the parser accepts must be whole, since the generator trusts it. */
TEST(any_run_of_tokens_is_compiled_or_refused)
{
    const char *words[] = {"i", "b",  "f", "q",   "act", "if", "else", "{",  "}",   "(", ")",
                           "=", "+=", "-", "not", "<",   "1",  ";",    "\n", "min", ",", "//"};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (guint round = 0; round < 3000; round++) {
        g_autoptr(GString) text = g_string_new(round % 2 ? "i =" : "if b {");
        for (gint n = g_rand_int_range(random, 1, 7); n > 0; n--)
            g_string_append_printf(text, " %s",
                                   words[g_rand_int_range(random, 0, G_N_ELEMENTS(words))]);
        CHECK(strlen(STATEMENTS(text->str)) > 0);
    }
}
