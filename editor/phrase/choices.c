/* What can be picked for each place. Every choice is whole and of the right type, so there is never
 * a blank to fill in before the text is valid. */
#include "base/text.h"
#include "phrase/phrase-private.h"

#include <string.h>

typedef struct {
    const KkPhrase *phrase;
    const KkPiece *piece;
    KkOp join; /* KK_OP_LITERAL if the choice replaces the piece */
    const char *section;
    GPtrArray *choices;
} Menu;

static const char *const ZEROS[KK_N_TYPES] = {"0", "0", "0", "false", "\"\""};

static const struct {
    KkTag kind;
    const char *title;
} SOURCES[] = {
    {KK_TAG_EVENT, N_("Events")},
    {KK_TAG_QUERY, N_("Queries")},
    {KK_TAG_VAR, N_("Variables")},
    {KK_TAG_PARAM, N_("Settings")},
};

static void
free_choice(gpointer data)
{
    KkChoice *choice = data;
    kk_splice_free(choice->splice);
    g_free(choice->title);
    g_free(choice->help);
    g_free(choice);
}

static Menu
start_menu(const KkPhrase *phrase, const KkPiece *piece)
{
    return (Menu){
        .phrase = phrase, .piece = piece, .choices = g_ptr_array_new_with_free_func(free_choice)};
}

/* Takes @splice, and offers nothing if that is NULL. */
static void
offer(Menu *menu, const char *title, const char *help, KkSplice *splice)
{
    if (!splice)
        return;
    KkChoice choice = {menu->section, g_strdup(title), g_strdup(help), splice};
    g_ptr_array_add(menu->choices, g_memdup2(&choice, sizeof choice));
}

static void
offer_decl(Menu *menu, const char *title, const KkDecl *decl, KkSplice *splice)
{
    g_autofree char *help = kk_decl_dup_help(decl);
    offer(menu, title, help, splice);
}

/* The declarations of @kind that a cell can name. */
static GPtrArray *
list_decls(const Menu *menu, KkTag kind)
{
    const GPtrArray *all = kk_program_get_decls(menu->phrase->program, kind);
    GPtrArray *usable = g_ptr_array_new();
    for (guint i = 0; i < all->len; i++) {
        KkDecl *decl = all->pdata[i];
        if (!decl->faulty && decl->name && kk_is_name(decl->name) &&
            kk_word_index(decl->name, KK_KEYWORDS) < 0 &&
            kk_program_find_decl(menu->phrase->program, decl->name) == decl)
            g_ptr_array_add(usable, decl);
    }
    return usable;
}

/* A call that replaces another keeps those of its arguments that fit. */
static char *
dup_use(const Menu *menu, const KkDecl *decl)
{
    if (decl->kind != KK_TAG_ACTION && decl->kind != KK_TAG_QUERY)
        return g_strdup(decl->name);
    gboolean replaces_call = !menu->join && kk_piece_has_op(menu->piece, KK_OP_CALL);
    guint n_old = replaces_call ? menu->piece->children->len : 0;
    GString *text = g_string_new(decl->name);
    g_string_append_c(text, '(');
    for (guint i = 0; i < decl->n_arguments; i++) {
        KkType type = decl->arguments[i].type;
        const KkPiece *old = i < n_old ? kk_piece_get_child(menu->piece, i) : NULL;
        g_autofree char *argument = old && kk_type_fits(old->type, type)
                                        ? kk_phrase_dup_operand(menu->phrase, old, KK_LEVEL_OR)
                                        : g_strdup(ZEROS[type]);
        g_string_append_printf(text, "%s%s", i > 0 ? ", " : "", argument);
    }
    g_string_append_c(text, ')');
    return g_string_free(text, FALSE);
}

/* `piece op right` */
static KkSplice *
plan_infix(const Menu *menu, KkOp op, const char *right)
{
    const KkPiece *piece = menu->piece;
    const char *sign = kk_op_get_sign(op);
    if (kk_piece_is_group(piece) && piece->op == op)
        return kk_splice_new(piece->end, piece->end, g_strdup_printf(" %s %s", sign, right));
    g_autofree char *left =
        kk_phrase_dup_operand(menu->phrase, piece, kk_op_get_operand_level(op, 0));
    char *text = g_strdup_printf("%s %s %s", left, sign, right);
    return kk_splice_focus_on_end(kk_phrase_plan_value(menu->phrase, piece, text, op),
                                  strlen(right));
}

/* Puts a new value, whose outermost operation is @op, where the menu is for. */
static KkSplice *
plan_new_value(const Menu *menu, const char *text, KkOp op)
{
    const KkPiece *piece = menu->piece;
    if (menu->join)
        return plan_infix(menu, menu->join, text);
    if (piece->kind != KK_PIECE_CONDITION)
        return kk_phrase_plan_value(menu->phrase, piece, g_strdup(text), op);
    if (kk_is_blank(menu->phrase->text))
        return kk_splice_new(0, piece->end, g_strdup(text));
    return kk_splice_new(piece->end, piece->end, g_strconcat("\n", text, NULL));
}

static void
offer_value(Menu *menu, const char *title, const char *help, const char *text, KkOp op)
{
    offer(menu, title, help, plan_new_value(menu, text, op));
}

static void
offer_test_of(Menu *menu, const KkDecl *decl)
{
    static const char *const ENDINGS[KK_N_TYPES] = {"", " > 0", " > 0", "", " == \"\""};
    g_autofree char *use = dup_use(menu, decl);
    g_autofree char *test = g_strconcat(use, ENDINGS[decl->type], NULL);
    const KkPiece *parent = menu->piece->parent;
    /* A state waits while its test holds, and what it waits for is an event that has not come. */
    if (decl->kind == KK_TAG_EVENT && menu->phrase->kind == KK_PHRASE_WAIT &&
        !(parent && kk_piece_has_op(parent, KK_OP_NOT))) {
        /* Translators: %s is an event. */
        g_autofree char *title = g_strdup_printf(_("until %s"), decl->name);
        g_autofree char *absent = g_strconcat("not ", use, NULL);
        offer_decl(menu, title, decl, plan_new_value(menu, absent, KK_OP_NOT));
        return;
    }
    KkOp op = decl->type == KK_TYPE_BOOL ? KK_OP_READ : KK_OP_GREATER;
    offer_decl(menu, decl->name, decl, plan_new_value(menu, test, op));
}

static void
offer_sources(Menu *menu, KkType wanted)
{
    for (gsize i = 0; i < G_N_ELEMENTS(SOURCES); i++) {
        g_autoptr(GPtrArray) decls = list_decls(menu, SOURCES[i].kind);
        menu->section = _(SOURCES[i].title);
        for (guint j = 0; j < decls->len; j++) {
            const KkDecl *decl = decls->pdata[j];
            if (wanted == KK_TYPE_BOOL) {
                offer_test_of(menu, decl);
            } else if (kk_type_fits(decl->type, wanted)) {
                g_autofree char *use = dup_use(menu, decl);
                offer_decl(menu, decl->name, decl, plan_new_value(menu, use, KK_OP_READ));
            }
        }
    }
}

static void
offer_truths(Menu *menu, gboolean as_test)
{
    menu->section = _("Fixed");
    offer_value(menu, as_test ? _("always") : _("true"), NULL, "true", KK_OP_LITERAL);
    offer_value(menu, as_test ? _("never") : _("false"), NULL, "false", KK_OP_LITERAL);
}

static void
offer_tests(Menu *menu)
{
    gboolean waits = menu->phrase->kind == KK_PHRASE_WAIT;
    offer_sources(menu, KK_TYPE_BOOL);
    menu->section = _("Time");
    offer_value(menu, waits ? _("for some time") : _("after some time"),
                kk_op_get_help(KK_OP_ELAPSED), waits ? "elapsed < 1" : "elapsed >= 1", KK_OP_LESS);
    offer_value(menu, waits ? _("for some ticks") : _("after some ticks"),
                kk_op_get_help(KK_OP_TICKS), waits ? "ticks < 1" : "ticks >= 1", KK_OP_LESS);
}

static void
offer_values(Menu *menu, KkType wanted)
{
    if (wanted == KK_TYPE_BOOL) {
        gboolean is_test = kk_piece_is_test(menu->piece);
        if (!is_test)
            offer_truths(menu, FALSE);
        offer_tests(menu);
        if (is_test)
            offer_truths(menu, TRUE);
        return;
    }
    menu->section = _("Fixed");
    if (!kk_piece_has_op(menu->piece, KK_OP_LITERAL) || !kk_type_fits(menu->piece->type, wanted))
        offer_value(menu, wanted == KK_TYPE_STRING ? _("text that you type") : _("a number"), NULL,
                    ZEROS[wanted], KK_OP_LITERAL);
    offer_sources(menu, wanted);
    menu->section = _("Time");
    for (KkOp op = KK_OP_TICKS; op <= KK_OP_ELAPSED; op++) {
        if (kk_type_fits(op == KK_OP_TICKS ? KK_TYPE_INT : KK_TYPE_FLOAT, wanted))
            offer_value(menu, kk_op_get_words(op), kk_op_get_help(op), kk_op_get_sign(op), op);
    }
}

static gboolean
can_become(const KkPiece *piece, KkOp op)
{
    if (op == piece->op || piece->op < KK_OP_MIN)
        return FALSE;
    if (kk_piece_is_group(piece))
        return op >= KK_OP_AND;
    if (kk_op_is_comparison(piece->op))
        return kk_op_is_comparison(op) &&
               (op >= KK_OP_EQUAL || kk_type_is_number(kk_piece_get_child(piece, 0)->type));
    if (piece->op <= KK_OP_MAX)
        return op <= KK_OP_MAX;
    return op >= KK_OP_MULTIPLY && op <= KK_OP_SUBTRACT &&
           (op != KK_OP_REMAINDER || piece->type == KK_TYPE_INT);
}

/* In the order that a person would list them. */
static const KkOp BINARY_OPS[] = {
    KK_OP_ADD,     KK_OP_SUBTRACT, KK_OP_MULTIPLY,  KK_OP_DIVIDE,     KK_OP_REMAINDER,
    KK_OP_MIN,     KK_OP_MAX,      KK_OP_LESS,      KK_OP_LESS_EQUAL, KK_OP_GREATER_EQUAL,
    KK_OP_GREATER, KK_OP_EQUAL,    KK_OP_NOT_EQUAL, KK_OP_AND,        KK_OP_OR,
};

static void
offer_operators(Menu *menu)
{
    const KkPiece *piece = menu->piece;
    menu->section = _("Change To");
    for (gsize i = 0; i < G_N_ELEMENTS(BINARY_OPS); i++) {
        KkOp op = BINARY_OPS[i];
        if (can_become(piece, op))
            offer(menu, kk_op_get_words(op), kk_op_get_help(op),
                  kk_phrase_plan_operator(menu->phrase, piece, op));
    }
    offer(menu, _("the opposite"), _("Holds just when this does not."),
          piece->op > KK_OP_CALL ? kk_phrase_plan_opposite(menu->phrase, piece) : NULL);

    const KkPiece *first = piece->children->len > 0 ? kk_piece_get_child(piece, 0) : NULL;
    if (first && piece->op != KK_OP_CALL && piece->type != KK_TYPE_BOOL &&
        kk_type_fits(first->type, piece->wanted)) {
        g_autofree char *text = kk_phrase_dup_operand(menu->phrase, first, KK_LEVEL_OR);
        offer_value(menu, _("only its first number"), NULL, text, first->op);
    }
}

static KkSplice *
plan_function(const Menu *menu, KkOp op)
{
    g_autofree char *operand =
        kk_phrase_dup_operand(menu->phrase, menu->piece, kk_op_get_operand_level(op, 0));
    const char *ending = op == KK_OP_NEGATE ? "" : op >= KK_OP_MIN ? ", 0)" : ")";
    char *text = g_strconcat(kk_op_get_sign(op), *ending ? "(" : "", operand, ending, NULL);
    KkSplice *splice = kk_phrase_plan_value(menu->phrase, menu->piece, text, op);
    return op >= KK_OP_MIN ? kk_splice_focus_on_end(splice, strlen(ending)) : splice;
}

static void
offer_around(Menu *menu, KkOp op, const char *right)
{
    /* Translators: %s is an operation such as "plus", which is about to be given a number. */
    g_autofree char *title = g_strdup_printf(C_("operation", "%s…"), kk_op_get_words(op));
    offer(menu, title, kk_op_get_help(op),
          right ? plan_infix(menu, op, right) : plan_function(menu, op));
}

static void
offer_calculations(Menu *menu)
{
    const KkPiece *piece = menu->piece;
    gboolean is_int = piece->type == KK_TYPE_INT;
    gboolean takes_float = piece->wanted == KK_TYPE_FLOAT;
    menu->section = _("Calculate");
    offer_around(menu, KK_OP_ADD, "1");
    offer_around(menu, KK_OP_SUBTRACT, "1");
    offer_around(menu, KK_OP_MULTIPLY, "2");
    offer_around(menu, KK_OP_DIVIDE, is_int && takes_float ? "2.0" : "2");
    if (is_int)
        offer_around(menu, KK_OP_REMAINDER, "2");
    offer_around(menu, KK_OP_MIN, NULL);
    offer_around(menu, KK_OP_MAX, NULL);
    offer_around(menu, KK_OP_ABS, NULL);
    offer_around(menu, KK_OP_TO_INT, NULL);
    if (is_int && takes_float)
        offer_around(menu, KK_OP_TO_FLOAT, NULL);
    if (piece->op != KK_OP_LITERAL)
        offer_around(menu, KK_OP_NEGATE, NULL);
}

static void
offer_combinations(Menu *menu)
{
    const KkPiece *piece = menu->piece;
    menu->section = _("Combine");
    /* Tests have buttons for these. */
    if (!kk_piece_is_test(piece)) {
        offer_around(menu, KK_OP_AND, "true");
        offer_around(menu, KK_OP_OR, "false");
    }
    if (piece->op == KK_OP_READ || piece->op == KK_OP_CALL)
        offer_around(menu, KK_OP_EQUAL, "true");
}

static void
offer_assignment(Menu *menu, const KkDecl *var, const char *title, const char *rest)
{
    g_autofree char *step = g_strconcat(var->name, rest, NULL);
    offer_decl(menu, title, var, kk_phrase_plan_step(menu->phrase, menu->piece, step));
}

static void
offer_steps(Menu *menu)
{
    g_autoptr(GPtrArray) actions = list_decls(menu, KK_TAG_ACTION);
    menu->section = _("Actions");
    for (guint i = 0; i < actions->len; i++) {
        const KkDecl *action = actions->pdata[i];
        g_autofree char *call = dup_use(menu, action);
        offer_decl(menu, action->name, action,
                   kk_phrase_plan_step(menu->phrase, menu->piece, call));
    }
    g_autoptr(GPtrArray) vars = list_decls(menu, KK_TAG_VAR);
    menu->section = _("Variables");
    for (guint i = 0; i < vars->len; i++) {
        const KkDecl *var = vars->pdata[i];
        g_autofree char *set = g_strdup_printf(_("set %s"), var->name);
        g_autofree char *add = g_strdup_printf(_("add to %s"), var->name);
        offer_assignment(menu, var, set, var->type == KK_TYPE_BOOL ? " = true" : " = 0");
        if (kk_type_is_number(var->type))
            offer_assignment(menu, var, add, " += 1");
    }
    menu->section = _("Other");
    gboolean adds = menu->piece->kind == KK_PIECE_BLOCK;
    offer(menu, _("only if…"), _("Steps that are taken only if a test holds."),
          adds ? kk_phrase_plan_step(menu->phrase, menu->piece, "if true {\n}")
               : kk_phrase_plan_guard(menu->phrase, menu->piece));
    if (adds)
        offer(menu, _("a comment"), _("Words for people to read. They do nothing."),
              kk_phrase_plan_step(menu->phrase, menu->piece, "//"));
}

static void
offer_ways_to_assign(Menu *menu)
{
    static const KkOp WAYS[] = {KK_OP_LITERAL, KK_OP_ADD, KK_OP_SUBTRACT, KK_OP_MULTIPLY};
    menu->section = _("Change To");
    for (gsize i = 0; i < G_N_ELEMENTS(WAYS); i++) {
        if (WAYS[i] != menu->piece->op && kk_type_is_number(menu->piece->decl->type))
            offer(menu, kk_assignment_get_words(WAYS[i]), NULL,
                  kk_phrase_plan_operator(menu->phrase, menu->piece, WAYS[i]));
    }
}

/* Another var keeps the rest of the step, if that fits it. */
static void
offer_targets(Menu *menu)
{
    const KkPiece *step = menu->piece->parent;
    g_autofree char *rest = kk_phrase_dup_stretch(menu->phrase, menu->piece->end, step->end);
    g_autoptr(GPtrArray) vars = list_decls(menu, KK_TAG_VAR);
    menu->section = _("Variables");
    menu->piece = step;
    for (guint i = 0; i < vars->len; i++) {
        const KkDecl *var = vars->pdata[i];
        gboolean fits = kk_type_fits(kk_piece_get_child(step, 1)->type, var->type);
        offer_assignment(menu, var, var->name,
                         fits                        ? rest
                         : var->type == KK_TYPE_BOOL ? " = true"
                                                     : " = 0");
    }
}

static void
offer_value_changes(Menu *menu)
{
    const KkPiece *piece = menu->piece;
    if (piece->kind == KK_PIECE_VALUE)
        offer_operators(menu);
    offer_values(menu, piece->wanted);
    if (kk_type_is_number(piece->type))
        offer_calculations(menu);
    else if (piece->type == KK_TYPE_BOOL)
        offer_combinations(menu);
}

GPtrArray *
kk_phrase_list_changes(const KkPhrase *phrase, const KkPiece *piece)
{
    Menu menu = start_menu(phrase, piece);
    if (piece->kind == KK_PIECE_ASSIGN)
        offer_ways_to_assign(&menu);
    if (piece->kind == KK_PIECE_TARGET)
        offer_targets(&menu);
    else if (piece->wanted != KK_TYPE_NONE)
        offer_value_changes(&menu);
    else if (piece->kind == KK_PIECE_ASSIGN || piece->kind >= KK_PIECE_VALUE)
        offer_steps(&menu);
    return menu.choices;
}

GPtrArray *
kk_phrase_list_additions(const KkPhrase *phrase, const KkPiece *piece)
{
    Menu menu = start_menu(phrase, piece);
    if (piece->kind == KK_PIECE_BLOCK) {
        offer_steps(&menu);
    } else if (piece->kind == KK_PIECE_IF) {
        menu.section = _("Other");
        offer(&menu, _("otherwise"), _("Steps that are taken if no test above holds."),
              kk_phrase_plan_arm(phrase, piece, FALSE));
        offer(&menu, _("otherwise, if…"), _("Another test, tried if none above holds."),
              kk_phrase_plan_arm(phrase, piece, TRUE));
    } else if (piece->kind == KK_PIECE_CONDITION && piece->children->len == 0) {
        offer_tests(&menu);
        offer_truths(&menu, TRUE);
    }
    return menu.choices;
}

GPtrArray *
kk_phrase_list_joins(const KkPhrase *phrase, const KkPiece *test, KkOp op)
{
    Menu menu = start_menu(phrase, test);
    menu.join = op;
    offer_tests(&menu);
    return menu.choices;
}
