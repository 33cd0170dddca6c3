#include "base/text.h"
#include "logic/compile.h"
#include "phrase/phrase-private.h"

#include <string.h>

static void
free_piece(gpointer data)
{
    KkPiece *piece = data;
    g_ptr_array_unref(piece->children);
    g_free(piece);
}

static GHashTable *
index_decls(const KkProgram *program)
{
    GHashTable *index = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < program->decls->len; i++) {
        KkDecl *decl = program->decls->pdata[i];
        if (decl->name && kk_program_find_decl(program, decl->name) == decl)
            g_hash_table_insert(index, g_utf8_normalize(decl->name, -1, G_NORMALIZE_NFC), decl);
    }
    return index;
}

/* Takes @decl_by_name and @text. */
static KkPhrase *
make_phrase(const KkProgram *program, GHashTable *decl_by_name, KkPhraseKind kind, char *text)
{
    KkPhrase *phrase = g_new0(KkPhrase, 1);
    phrase->program = program;
    phrase->kind = kind;
    phrase->text = text;
    phrase->arena = kk_arena_new();
    phrase->decl_by_name = decl_by_name;
    phrase->pieces = g_ptr_array_new_with_free_func(free_piece);
    phrase->problems = kk_diagnostics_new();
    if (!kk_is_blank(text))
        kk_phrase_compile(phrase, 0, (guint)strlen(text), kind != KK_PHRASE_STEPS,
                          phrase->problems);
    kk_phrase_read(phrase);
    return phrase;
}

KkPhrase *
kk_phrase_new(const KkProgram *program, KkPhraseKind kind, const char *text)
{
    return make_phrase(program, index_decls(program), kind, g_strdup(text));
}

void
kk_phrase_free(KkPhrase *phrase)
{
    kk_diagnostics_free(phrase->problems);
    g_ptr_array_unref(phrase->pieces);
    g_hash_table_unref(phrase->decl_by_name);
    kk_arena_free(phrase->arena);
    g_free(phrase->text);
    g_free(phrase);
}

const char *
kk_phrase_get_text(const KkPhrase *phrase)
{
    return phrase->text;
}

const KkDiagnostics *
kk_phrase_get_problems(const KkPhrase *phrase)
{
    return phrase->problems;
}

const KkPiece *
kk_phrase_get_piece(const KkPhrase *phrase, guint number)
{
    return number < phrase->pieces->len ? phrase->pieces->pdata[number] : NULL;
}

KkCode
kk_phrase_compile(const KkPhrase *phrase, guint start, guint end, gboolean is_condition,
                  KkDiagnostics *problems)
{
    /* The text is in no file, so no line is to be looked for. */
    KkMachine unfiled = *phrase->program->machine;
    unfiled.edited = TRUE;
    KkCompiler compiler = {.arena = phrase->arena,
                           .decl_by_name = phrase->decl_by_name,
                           .decls = phrase->program->decls,
                           .reporter = {.machine = &unfiled, .diagnostics = problems}};
    KkCode code = {.text = kk_arena_strndup(phrase->arena, phrase->text + start, end - start)};
    if (is_condition)
        kk_compile_condition(&compiler, &code);
    else
        kk_compile_statements(&compiler, &code);
    return code;
}

char *
kk_phrase_dup_stretch(const KkPhrase *phrase, guint start, guint end)
{
    return g_strndup(phrase->text + start, end - start);
}

KkToken
kk_phrase_lex(const KkPhrase *phrase, guint offset)
{
    KkToken token = kk_lex(phrase->text, offset);
    while (token.kind == KK_TOKEN_COMMENT || token.kind == KK_TOKEN_LINE_END)
        token = kk_lex(phrase->text, token.end);
    return token;
}

static GPtrArray *
list_comments(const char *text)
{
    GPtrArray *comments = g_ptr_array_new_with_free_func(g_free);
    for (KkToken token = kk_lex(text, 0); token.kind; token = kk_lex(text, token.end)) {
        if (token.kind == KK_TOKEN_COMMENT)
            g_ptr_array_add(comments, g_strndup(text + token.start, token.end - token.start));
    }
    return comments;
}

/* A line of its own is harmless wherever another line starts. */
static void
rescue_comments(const KkPhrase *phrase, const KkSplice *splice, GString *ahead)
{
    g_autofree char *gone = kk_phrase_dup_stretch(phrase, splice->start, splice->end);
    g_autofree char *indent = kk_phrase_dup_indent(phrase, splice->start);
    g_autoptr(GPtrArray) before = list_comments(gone);
    g_autoptr(GPtrArray) after = list_comments(splice->text);
    g_autoptr(GString) lines = g_string_new(NULL);
    for (guint i = 0, kept = 0; i < before->len; i++) {
        if (g_ptr_array_find_with_equal_func(after, before->pdata[i], g_str_equal, &kept))
            g_ptr_array_remove_index(after, kept);
        else
            g_string_append_printf(lines, "%s%s\n", indent, (char *)before->pdata[i]);
    }
    const char *line_end = strrchr(ahead->str, '\n');
    g_string_insert(ahead, line_end ? line_end + 1 - ahead->str : 0, lines->str);
}

static gboolean
says_the_same(gconstpointer a, gconstpointer b)
{
    return g_str_equal(((const KkDiagnostic *)a)->message, ((const KkDiagnostic *)b)->message);
}

/* Or any error, if none is new. */
static const char *
find_new_error(const KkDiagnostics *before, const KkDiagnostics *after)
{
    const char *message = NULL;
    for (guint i = 0; i < after->items->len; i++) {
        const KkDiagnostic *problem = after->items->pdata[i];
        if (problem->severity != KK_SEVERITY_ERROR)
            continue;
        message = problem->message;
        if (!g_ptr_array_find_with_equal_func(before->items, problem, says_the_same, NULL))
            break;
    }
    return message;
}

KkPhrase *
kk_phrase_edit(const KkPhrase *phrase, const KkSplice *splice, char **fault)
{
    GString *text = g_string_new_len(phrase->text, splice->start);
    if (!splice->drops_comments)
        rescue_comments(phrase, splice, text);
    kk_append_apart(text, splice->text);
    guint start = (guint)(text->len - strlen(splice->text));
    kk_append_apart(text, phrase->text + splice->end);
    if (kk_is_blank(text->str))
        g_string_truncate(text, 0);

    g_autoptr(KkPhrase) edited =
        make_phrase(phrase->program, g_hash_table_ref(phrase->decl_by_name), phrase->kind,
                    g_string_free(text, FALSE));
    edited->focus_start = start + splice->focus_start;
    edited->focus_end = start + splice->focus_end;
    /* One mistake can hide others, so mending it may well show more. */
    gboolean must_be_sound = phrase->problems->n_errors == 0 ||
                             (splice->is_typing && edited->pieces->len != phrase->pieces->len);
    if (must_be_sound && edited->problems->n_errors > 0) {
        *fault = g_strdup(find_new_error(phrase->problems, edited->problems));
        return NULL;
    }
    return g_steal_pointer(&edited);
}

gboolean
kk_phrase_is_fresh(const KkPhrase *phrase, const KkPiece *piece)
{
    return piece->start >= phrase->focus_start && piece->start < phrase->focus_end;
}
