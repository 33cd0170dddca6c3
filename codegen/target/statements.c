/* Cells as template values: translated statements, or native code as it was written. */
#include "base/text.h"
#include "target/keys.h"
#include "target/values.h"

enum {
    TAB_WIDTH = 4
};

static KkValue
get_arm_member(KkRenderer *renderer G_GNUC_UNUSED, KkValue self, const KkName *name)
{
    const KkArm *arm = self.data;
    if (name->key == KK_KEY_CONDITION)
        return kk_expr_value(arm->condition, KK_TYPE_BOOL);
    return name->key == KK_KEY_BODY ? kk_block_value(arm->body) : kk_undefined();
}

static const KkValueType ARM_TYPE = {.member = get_arm_member};

static KkValue
get_arm(KkRenderer *renderer G_GNUC_UNUSED, KkValue self, gsize index)
{
    return kk_object(&ARM_TYPE, ((gpointer const *)self.data)[index]);
}

static const KkValueType ARMS_TYPE = {.item = get_arm};

static KkValue
offer_arms(KkRenderer *renderer G_GNUC_UNUSED, KkValue self, const KkName *name)
{
    const GPtrArray *arms = self.data;
    return name->key == KK_KEY_ARMS ? kk_list(&ARMS_TYPE, arms->pdata, arms->len) : kk_undefined();
}

static const KkValueType IF_TYPE = {.offer = offer_arms};

static void
write_if(KkRenderer *renderer, const KkStmt *statement)
{
    g_autoptr(GPtrArray) arms = g_ptr_array_new();
    for (KkArm *arm = statement->arms; arm; arm = arm->next)
        g_ptr_array_add(arms, arm);
    kk_write_part(renderer, KK_PART_IF_TEMPLATE, kk_object(&IF_TYPE, arms));
}

static void
write_var(KkRenderer *renderer, KkValue self)
{
    kk_write_syntax(renderer, KK_SYNTAX_VAR, (KkOperands){.it = kk_decl_value(self.data)});
}

static const KkValueType VAR_TYPE = {.write = write_var};

static KkSyntax
choose_assignment(const KkPack *pack, const KkStmt *statement)
{
    if (kk_decl_is_synthetic(statement->var))
        return KK_SYNTAX_LET;
    /* Such a language may read `v` last in `v += query()`, after the host has changed it. */
    if (pack->temporaries == KK_TEMPORARIES_NESTED && (statement->value->effects & KK_CALLS_HOST))
        return KK_SYNTAX_ASSIGN;
    KkOp op = statement->value->op;
    KkSyntax compound = op == KK_OP_ADD        ? KK_SYNTAX_ADD_ASSIGN
                        : op == KK_OP_SUBTRACT ? KK_SYNTAX_SUBTRACT_ASSIGN
                                               : KK_SYNTAX_MULTIPLY_ASSIGN;
    return statement->compound && pack->syntax[compound] ? compound : KK_SYNTAX_ASSIGN;
}

static void
write_assignment(KkRenderer *renderer, const KkStmt *statement)
{
    KkSyntax syntax = choose_assignment(kk_job_of(renderer)->pack, statement);
    if (syntax == KK_SYNTAX_LET &&
        kk_write_computation(renderer, statement->value, kk_decl_value(statement->var)))
        return;
    gboolean whole = syntax == KK_SYNTAX_ASSIGN || syntax == KK_SYNTAX_LET;
    KkOperands operands = {
        .it = kk_decl_value(statement->var),
        .a = syntax == KK_SYNTAX_LET ? kk_decl_value(statement->var)
                                     : kk_object(&VAR_TYPE, statement->var),
        .b = kk_expr_value(whole ? statement->value : statement->value->operands[1],
                           statement->var->type),
    };
    kk_write_syntax(renderer, syntax, operands);
}

static void
write_block(KkRenderer *renderer, KkValue self)
{
    for (const KkStmt *statement = self.data; statement; statement = statement->next) {
        switch (statement->kind) {
        case KK_STMT_CALL:
            kk_write_value(renderer, kk_expr_value(statement->value, KK_TYPE_NONE));
            break;
        case KK_STMT_ASSIGN:
            write_assignment(renderer, statement);
            break;
        case KK_STMT_IF:
            write_if(renderer, statement);
            break;
        case KK_STMT_COMMENT:
            kk_write_syntax(renderer, KK_SYNTAX_COMMENT,
                            (KkOperands){.a = kk_text(statement->comment)});
            break;
        }
        kk_write_text(renderer, "\n", statement->next != NULL);
    }
}

static gboolean
block_uses_instance(const KkStmt *statement)
{
    for (; statement; statement = statement->next) {
        if (statement->kind == KK_STMT_CALL || statement->kind == KK_STMT_ASSIGN)
            return TRUE;
        for (const KkArm *arm = statement->kind == KK_STMT_IF ? statement->arms : NULL; arm;
             arm = arm->next) {
            if ((arm->condition && arm->condition->effects) || block_uses_instance(arm->body))
                return TRUE;
        }
    }
    return FALSE;
}

gboolean
kk_code_uses_instance(const KkCode *code)
{
    return code &&
           ((code->condition && code->condition->effects) || block_uses_instance(code->body));
}

static void
collect_locals(const KkStmt *statement, GPtrArray *locals, GHashTable **seen)
{
    for (; statement; statement = statement->next) {
        if (statement->kind == KK_STMT_ASSIGN && kk_decl_is_synthetic(statement->var)) {
            if (!*seen)
                *seen = g_hash_table_new(NULL, NULL);
            if (g_hash_table_add(*seen, (gpointer)statement->var))
                g_ptr_array_add(locals, (gpointer)statement->var);
        }
        for (const KkArm *arm = statement->kind == KK_STMT_IF ? statement->arms : NULL; arm;
             arm = arm->next)
            collect_locals(arm->body, locals, seen);
    }
}

static KkValue
get_block_member(KkRenderer *renderer, KkValue self, const KkName *name)
{
    const KkStmt *statement = self.data;
    if (name->key == KK_KEY_LOCALS) {
        g_autoptr(GPtrArray) locals = g_ptr_array_new();
        g_autoptr(GHashTable) seen = NULL;
        collect_locals(statement, locals, &seen);
        return kk_decl_list(kk_arena_copy(kk_job_of(renderer)->arena, locals->pdata,
                                          locals->len * sizeof(gpointer)),
                            locals->len);
    }
    while (statement && statement->kind == KK_STMT_COMMENT)
        statement = statement->next;
    return name->key == KK_KEY_ACTS ? kk_flag(statement != NULL) : kk_undefined();
}

static const KkValueType BLOCK_TYPE = {.write = write_block, .member = get_block_member};

KkValue
kk_block_value(const KkStmt *first)
{
    return kk_object(&BLOCK_TYPE, first);
}

static gboolean
is_condition(const KkCode *code)
{
    KkTag tag = code->place.element->tag;
    return tag == KK_TAG_WAIT || (kk_tag_is_arrow(tag) && code->place.part == KK_PART_TEXT);
}

/* One tab for each level, however wide its author made it. Comment lines open and close none. */
static char *
indent_with_tabs(const char *code, const char *comment)
{
    g_autoptr(GArray) widths = g_array_new(FALSE, FALSE, sizeof(gsize)); /* of the open levels */
    g_auto(GStrv) lines = g_strsplit(code, "\n", -1);
    GString *out = g_string_new(NULL);
    for (char **line = lines; *line; line++) {
        gsize width = 0;
        const char *text = *line;
        for (; *text == ' ' || *text == '\t'; text++)
            width += *text == '\t' ? TAB_WIDTH : 1;
        guint level = 0;
        while (level < widths->len && g_array_index(widths, gsize, level) < width)
            level++;
        if (*text && !(comment && g_str_has_prefix(text, comment))) {
            g_array_set_size(widths, level);
            g_array_append_val(widths, width);
        }
        for (guint i = 0; i < level; i++)
            g_string_append_c(out, '\t');
        g_string_append_printf(out, line[1] ? "%s\n" : "%s", text);
    }
    return g_string_free(out, FALSE);
}

static void
write_native(KkRenderer *renderer, const KkCode *code, KkValue self)
{
    const char *comment = kk_job_of(renderer)->pack->line_comment;
    g_autofree char *text = kk_dedent(code->text);
    if (kk_job_of(renderer)->pack->tabs_native_code) {
        g_autofree char *spaced = text;
        text = indent_with_tabs(spaced, comment);
    }
    kk_write_marked(renderer, kk_text(text), self);

    /* A comment at the end of a condition would swallow the rest of the template's line. */
    const char *last_line = strrchr(text, '\n');
    if (comment && is_condition(code) && strstr(last_line ? last_line : text, comment))
        kk_write_text(renderer, "\n", 1);
}

static void
write_code(KkRenderer *renderer, KkValue self)
{
    const KkCode *code = self.data;
    if (kk_job_of(renderer)->program->lang)
        write_native(renderer, code, self);
    else
        kk_write_value(renderer, code->condition ? kk_expr_value(code->condition, KK_TYPE_BOOL)
                                                 : kk_block_value(code->body));
}

static KkValue
get_code_member(KkRenderer *renderer, KkValue self, const KkName *name)
{
    const KkCode *code = self.data;
    if (name->key == KK_KEY_SOURCE)
        return kk_prose_value(code->text);
    if (name->key == KK_KEY_SETUP)
        return code->condition && code->body ? kk_block_value(code->body) : kk_nothing();
    if (name->key == KK_KEY_USES_INSTANCE)
        return kk_flag(kk_code_uses_instance(code));
    if (name->key == KK_KEY_ACTS && kk_job_of(renderer)->program->lang)
        return kk_flag(TRUE);
    return get_block_member(renderer, (KkValue){.data = code->body}, name);
}

static const KkValueType CODE_TYPE = {.write = write_code, .member = get_code_member};

KkValue
kk_code_value(const KkCode *code)
{
    return kk_object(&CODE_TYPE, code);
}

const KkCode *
kk_value_get_code(KkValue value)
{
    return value.type == &CODE_TYPE ? value.data : NULL;
}
