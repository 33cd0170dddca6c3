/* Well-typed cells. */
#include "maker.h"

#include <string.h>

/* How tightly a form binds. */
typedef enum {
    OR,
    AND,
    NOT,
    COMPARISON,
    SUM,
    PRODUCT,
    ATOM,
} Level;

/* In a pattern $i, $f, $b and $s stand for an expression of that type, $n for either number, and
 * $= for the previous one again. */
typedef struct {
    KkType type;
    Level level;
    const char *pattern;
} Form;

static const Form OPERATORS[] = {
    {KK_TYPE_INT, SUM, "$i + $i"},          {KK_TYPE_INT, SUM, "$i - $i"},
    {KK_TYPE_INT, PRODUCT, "$i * $i"},      {KK_TYPE_INT, PRODUCT, "$i / $i"},
    {KK_TYPE_INT, PRODUCT, "$i % $i"},      {KK_TYPE_INT, ATOM, "-$i"},
    {KK_TYPE_INT, ATOM, "min($i, $i)"},     {KK_TYPE_INT, ATOM, "max($i, $i)"},
    {KK_TYPE_INT, ATOM, "abs($i)"},         {KK_TYPE_INT, ATOM, "int($n)"},
    {KK_TYPE_FLOAT, SUM, "$f + $n"},        {KK_TYPE_FLOAT, SUM, "$i + $f"},
    {KK_TYPE_FLOAT, SUM, "$n - $f"},        {KK_TYPE_FLOAT, PRODUCT, "$f * $n"},
    {KK_TYPE_FLOAT, PRODUCT, "$n / $f"},    {KK_TYPE_FLOAT, PRODUCT, "$f / $i"},
    {KK_TYPE_FLOAT, ATOM, "-$f"},           {KK_TYPE_FLOAT, ATOM, "min($f, $n)"},
    {KK_TYPE_FLOAT, ATOM, "max($n, $f)"},   {KK_TYPE_FLOAT, ATOM, "abs($f)"},
    {KK_TYPE_FLOAT, ATOM, "float($n)"},     {KK_TYPE_BOOL, COMPARISON, "$n < $n"},
    {KK_TYPE_BOOL, COMPARISON, "$n <= $n"}, {KK_TYPE_BOOL, COMPARISON, "$n > $n"},
    {KK_TYPE_BOOL, COMPARISON, "$n >= $n"}, {KK_TYPE_BOOL, COMPARISON, "$n == $n"},
    {KK_TYPE_BOOL, COMPARISON, "$n != $n"}, {KK_TYPE_BOOL, COMPARISON, "$b == $b"},
    {KK_TYPE_BOOL, COMPARISON, "$b != $b"}, {KK_TYPE_BOOL, COMPARISON, "$s == $s"},
    {KK_TYPE_BOOL, COMPARISON, "$s != $s"}, {KK_TYPE_BOOL, ATOM, "!$b"},
    {KK_TYPE_BOOL, NOT, "not $b"},          {KK_TYPE_BOOL, AND, "$b and $b"},
    {KK_TYPE_BOOL, AND, "$b && $b"},        {KK_TYPE_BOOL, OR, "$b or $b"},
    {KK_TYPE_BOOL, OR, "$b || $b"},
};

/* What compilers warn of. Their operands are single values. */
static const Form NONSENSE[] = {
    {KK_TYPE_INT, PRODUCT, "$i / 0"},
    {KK_TYPE_INT, PRODUCT, "$i % 0"},
    {KK_TYPE_INT, PRODUCT, "$i / (2 - 2)"},
    {KK_TYPE_INT, PRODUCT, "$i / -1"},
    {KK_TYPE_INT, PRODUCT, "$i % -1"},
    {KK_TYPE_INT, PRODUCT, "-2147483648 % $i"},
    {KK_TYPE_INT, PRODUCT, "$i / -2147483648"},
    {KK_TYPE_INT, PRODUCT, "$i * 0"},
    {KK_TYPE_INT, SUM, "$i - $="},
    {KK_TYPE_INT, SUM, "0010 + $i"},
    {KK_TYPE_INT, SUM, "$i--09"},
    {KK_TYPE_INT, ATOM, "--$i"},
    {KK_TYPE_INT, ATOM, "max($i, $=)"},
    {KK_TYPE_INT, ATOM, "int(-0.5)"},
    {KK_TYPE_FLOAT, PRODUCT, "$n / 0.0"},
    {KK_TYPE_FLOAT, PRODUCT, "$f / 0"},
    {KK_TYPE_FLOAT, PRODUCT, "$f / -0.0"},
    {KK_TYPE_FLOAT, PRODUCT, "$f / $="},
    {KK_TYPE_FLOAT, PRODUCT, "$i / 2 * 00.50"},
    {KK_TYPE_FLOAT, PRODUCT, "float($i) * 2147483647 * 2147483647 * 2147483647"},
    {KK_TYPE_FLOAT, SUM, "0.1 + 0.2 - $n"},
    {KK_TYPE_BOOL, COMPARISON, "$n == $="},
    {KK_TYPE_BOOL, COMPARISON, "$n != $="},
    {KK_TYPE_BOOL, COMPARISON, "$n < $="},
    {KK_TYPE_BOOL, COMPARISON, "$n >= $="},
    {KK_TYPE_BOOL, COMPARISON, "$b == $="},
    {KK_TYPE_BOOL, COMPARISON, "$s != $="},
    {KK_TYPE_BOOL, COMPARISON, "$i + 1 > $="},
    {KK_TYPE_BOOL, COMPARISON, "$i + 1 == 1 + $="},
    {KK_TYPE_BOOL, COMPARISON, "$i >= -2147483648"},
    {KK_TYPE_BOOL, COMPARISON, "$i > 2147483647"},
    {KK_TYPE_BOOL, COMPARISON, "$i < 10000000000.0"},
    {KK_TYPE_BOOL, COMPARISON, "$i == 0.5"},
    {KK_TYPE_BOOL, COMPARISON, "abs($n) < 0"},
    {KK_TYPE_BOOL, COMPARISON, "$b == true"},
    {KK_TYPE_BOOL, COMPARISON, "!$b != false"},
    {KK_TYPE_BOOL, COMPARISON, "1 < 2"},
    {KK_TYPE_BOOL, NOT, "not not !!$b"},
    {KK_TYPE_BOOL, AND, "$n > 5 and $= < 3"},
    {KK_TYPE_BOOL, AND, "$i == 1 and $= == 2"},
    {KK_TYPE_BOOL, AND, "$b and $="},
    {KK_TYPE_BOOL, AND, "$b and not $="},
    {KK_TYPE_BOOL, AND, "$b and false"},
    {KK_TYPE_BOOL, AND, "false and $b"},
    {KK_TYPE_BOOL, OR, "$i != 1 or $= != 2"},
    {KK_TYPE_BOOL, OR, "$n < 5 or $= > 3"},
    {KK_TYPE_BOOL, OR, "$b or !$="},
    {KK_TYPE_BOOL, OR, "$b or true"},
    {KK_TYPE_BOOL, OR, "true or $b"},
    {KK_TYPE_BOOL, ATOM, "true"},
    {KK_TYPE_BOOL, ATOM, "false"},
};

/* Where an expression goes. */
typedef struct {
    KkType type;
    Level level; /* a looser one needs parentheses */
    int depth;   /* how many more operators may nest */
    gboolean extreme;
} Slot;

static void write_expression(Maker *maker, GString *out, Slot slot);

static void
write_comment(Maker *maker, GString *out)
{
    g_autofree char *text = g_strdelimit(maker_dup_text(maker), "\n", ' ');
    g_string_append_printf(out, "//%s%s\n", draw_chance(maker->rand, 80) ? " " : "", text);
}

/* For the places where a line end counts as a space. */
static void
write_space(Maker *maker, GString *out)
{
    g_string_append_c(out, draw_chance(maker->rand, 5) ? '\n' : ' ');
    if (maker_wants(maker, USE_COMMENTS, 3))
        write_comment(maker, out);
}

static KkType
draw_fitting_type(Maker *maker, KkType type)
{
    return type == KK_TYPE_FLOAT && draw_chance(maker->rand, 25) ? KK_TYPE_INT : type;
}

static void
write_use(Maker *maker, GString *out, const KkDecl *decl, int depth)
{
    g_autofree char *name = maker_dup_mention(maker, decl->name);
    g_string_append(out, name);
    if (decl->kind < KK_TAG_ACTION)
        return;
    g_string_append_c(out, '(');
    for (guint i = 0; i < decl->n_arguments; i++) {
        if (i > 0) {
            g_string_append_c(out, ',');
            write_space(maker, out);
        }
        KkType type = draw_fitting_type(maker, decl->arguments[i].type);
        write_expression(maker, out, (Slot){type, OR, depth - 1, TRUE});
    }
    g_string_append_c(out, ')');
}

static const KkDecl *
draw_readable(Maker *maker, Slot slot)
{
    g_autoptr(GPtrArray) fitting = g_ptr_array_new();
    for (guint i = 0; i < maker->scope->decls->len; i++) {
        KkDecl *decl = maker->scope->decls->pdata[i];
        if (decl->type == slot.type && (decl->n_arguments == 0 || slot.depth >= 0))
            g_ptr_array_add(fitting, decl);
    }
    return draw_item(maker->rand, fitting);
}

static void
write_value(Maker *maker, GString *out, Slot slot)
{
    const KkDecl *decl = draw_readable(maker, slot);
    int clock_percent = decl ? 20 : 60;
    if (slot.type == KK_TYPE_INT && maker_wants(maker, USE_TICKS, clock_percent))
        g_string_append(out, "ticks");
    else if (slot.type == KK_TYPE_FLOAT && maker_wants(maker, USE_ELAPSED, clock_percent))
        g_string_append(out, "elapsed");
    else if (decl && draw_chance(maker->rand, slot.type == KK_TYPE_BOOL ? 95 : 70))
        write_use(maker, out, decl, slot.depth);
    else
        append_literal(out, maker_draw_value(maker, slot.type, slot.extreme));
}

static const Form *
draw_form(Maker *maker, const Form *forms, gsize n_forms, guint64 allowed, KkType type)
{
    g_autoptr(GPtrArray) fitting = g_ptr_array_new();
    for (gsize i = 0; i < n_forms; i++) {
        gboolean has_float = strchr(forms[i].pattern, '.') != NULL;
        if (forms[i].type == type && ((allowed >> i) & 1U) && !(has_float && maker->lacks_floats))
            g_ptr_array_add(fitting, (gpointer)&forms[i]);
    }
    return draw_item(maker->rand, fitting);
}

/* For the '$' at @mark in the form's pattern. Operators group to the left. */
static Slot
operand_slot(Maker *maker, const Form *form, const char *mark, int depth)
{
    Slot slot = {.level = OR, .depth = depth, .extreme = form->level == COMPARISON};
    if (mark == form->pattern)
        slot.level = form->level + (form->level == COMPARISON);
    else if (mark[2] == '\0')
        slot.level = MIN(form->level + 1, ATOM);
    if (depth < 0)
        slot.level = ATOM;

    gboolean whole =
        mark[1] == 'i' || maker->lacks_floats || (mark[1] == 'n' && draw_chance(maker->rand, 60));
    slot.type = mark[1] == 'b'   ? KK_TYPE_BOOL
                : mark[1] == 's' ? KK_TYPE_STRING
                : whole          ? KK_TYPE_INT
                                 : KK_TYPE_FLOAT;
    return slot;
}

static void
write_form(Maker *maker, GString *out, const Form *form, Level level, int depth)
{
    gboolean parentheses = form->level < level || draw_chance(maker->rand, 5);
    g_autoptr(GString) operand = g_string_new(NULL);
    g_string_append(out, parentheses ? "(" : "");
    for (const char *p = form->pattern; *p; p++) {
        if (p[0] == ' ' && p[1] == '$') {
            write_space(maker, out);
        } else if (*p != '$') {
            g_string_append_c(out, *p);
        } else {
            if (p[1] != '=')
                write_expression(maker, g_string_truncate(operand, 0),
                                 operand_slot(maker, form, p, depth));
            g_string_append(out, operand->str);
            p++;
        }
    }
    g_string_append(out, parentheses ? ")" : "");
}

static void
write_expression(Maker *maker, GString *out, Slot slot)
{
    G_STATIC_ASSERT(G_N_ELEMENTS(OPERATORS) <= 64 && G_N_ELEMENTS(NONSENSE) <= 64);
    const Form *nonsense =
        draw_form(maker, NONSENSE, G_N_ELEMENTS(NONSENSE), G_MAXUINT64, slot.type);
    const Form *form =
        draw_form(maker, OPERATORS, G_N_ELEMENTS(OPERATORS), maker->operators, slot.type);
    if (nonsense && slot.depth >= 0 && maker_wants(maker, USE_NONSENSE, 15))
        write_form(maker, out, nonsense, slot.level, -1);
    else if (form && slot.depth > 0 && draw_chance(maker->rand, 70))
        write_form(maker, out, form, slot.level, slot.depth - 1);
    else
        write_value(maker, out, slot);
}

static int
draw_depth(Maker *maker)
{
    return draw_chance(maker->rand, 5) ? 5 : draw_between(maker->rand, 1, maker->tiny ? 2 : 3);
}

/* Conditions on clocks and events keep a machine moving, where arbitrary ones often stick. */
static void
write_condition(Maker *maker, GString *out)
{
    GRand *rand = maker->rand;
    const KkDecl *event = draw_item(rand, kk_program_get_decls(maker->scope, KK_TAG_EVENT));
    if (event && draw_chance(rand, 25))
        write_use(maker, out, event, 0);
    else if (maker_wants(maker, USE_TICKS, 15))
        g_string_append_printf(out, "ticks %% 3 == %d", draw_between(rand, 0, 2));
    else
        write_expression(maker, out, (Slot){KK_TYPE_BOOL, OR, draw_depth(maker), FALSE});
}

char *
maker_dup_condition(Maker *maker)
{
    GString *out = g_string_new(NULL);
    if (maker_wants(maker, USE_COMMENTS, 10))
        write_comment(maker, out);
    write_condition(maker, out);
    if (maker_wants(maker, USE_COMMENTS, 10))
        write_comment(maker, out);
    return g_string_free(out, FALSE);
}

static void
write_assignment(Maker *maker, GString *out, const KkDecl *var)
{
    static const char *const signs[] = {" =", " =", " +=", " +=", " -=", " *="};
    write_use(maker, out, var, 0);
    g_string_append(out, var->type == KK_TYPE_BOOL ? " =" : DRAW_FROM(maker->rand, signs));
    write_space(maker, out);
    KkType type = draw_fitting_type(maker, var->type);
    if (maker_wants(maker, USE_NONSENSE, 12))
        write_use(maker, out, var, 0);
    else
        write_expression(maker, out, (Slot){type, OR, draw_depth(maker), FALSE});
}

static void write_block(Maker *maker, GString *out, int depth);

static void
write_braces(Maker *maker, GString *out, int depth)
{
    write_space(maker, out);
    g_string_append_c(out, '{');
    write_space(maker, out);
    if (depth >= 0 && !maker_wants(maker, USE_NONSENSE, 20))
        write_block(maker, out, depth);
    g_string_append_c(out, '}');
}

static void
write_if(Maker *maker, GString *out, int depth)
{
    g_autoptr(GString) condition = g_string_new(NULL);
    for (;;) {
        if (condition->len == 0 || !maker_wants(maker, USE_NONSENSE, 30))
            write_condition(maker, g_string_truncate(condition, 0));
        g_string_append_printf(out, "if %s", condition->str);
        write_braces(maker, out, depth - 1);
        if (draw_chance(maker->rand, 45))
            return;
        write_space(maker, out);
        g_string_append(out, "else ");
        if (draw_chance(maker->rand, 55))
            break;
    }
    write_braces(maker, out, depth - 1);
}

static void
write_block(Maker *maker, GString *out, int depth)
{
    static const char *const separators[] = {"\n", "\n", "; ", ";\n", ";;", "\n\n"};
    GRand *rand = maker->rand;
    for (int left = draw_between(rand, 1, maker->tiny ? 2 : 3); left > 0; left--) {
        const KkDecl *var = draw_item(rand, kk_program_get_decls(maker->scope, KK_TAG_VAR));
        const KkDecl *action = draw_item(rand, kk_program_get_decls(maker->scope, KK_TAG_ACTION));
        gboolean is_if = maker_wants(maker, USE_IF, 8 * depth) || (!var && !action && depth > 1);
        if (is_if)
            write_if(maker, out, var || action ? depth : 0);
        else if (action && (!var || draw_chance(rand, 55)))
            write_use(maker, out, action, draw_depth(maker));
        else if (var)
            write_assignment(maker, out, var);

        if (maker_wants(maker, USE_COMMENTS, 20))
            write_comment(maker, out);
        else if ((left > 1 && !is_if) || draw_chance(rand, 40))
            g_string_append(out, DRAW_FROM(rand, separators));
    }
}

char *
maker_dup_statements(Maker *maker)
{
    GString *out = g_string_new(NULL);
    if (maker_wants(maker, USE_COMMENTS, 15))
        write_comment(maker, out);
    if (out->len == 0 || draw_chance(maker->rand, 70))
        write_block(maker, out, 3);
    return g_string_free(out, FALSE);
}
