#include "target/spelling.h"

#include "base/text.h"
#include "logic/lexer.h"
#include "model/load.h"
#include "target/values.h"

#include <string.h>

#define SKELETON "<machine format='1' name='M' start='S'><state name='S' kind='end'/></machine>"

typedef struct {
    const char *start;
    const char *end;
} Token;

/* The tokens `first` to `old_end` of `old` become `text`. */
typedef struct {
    GArray *old;
    guint first;
    guint old_end;
    char *text;
} Change;

static void
copy_name(KkMachine *skeleton, const KkElement *from, KkElement *to, KkAttr key)
{
    if (kk_element_get(from, key))
        kk_element_set(skeleton, to, key, kk_element_get(from, key));
}

/* A machine with the same names and nothing else, so that errors elsewhere do not matter. */
static KkMachine *
new_skeleton(const KkMachine *machine, KkDiagnostics *diagnostics)
{
    KkMachine *skeleton = kk_machine_load_bytes("m.ksm", SKELETON, strlen(SKELETON), diagnostics);
    KkElement *state = skeleton->root->first_child;
    g_autoptr(GHashTable) taken = g_hash_table_new(g_str_hash, g_str_equal);
    copy_name(skeleton, machine->root, skeleton->root, KK_ATTR_NAME);
    copy_name(skeleton, machine->root, skeleton->root, KK_ATTR_NAMESPACE);
    KK_FOR_CHILDREN (child, machine->root) {
        const char *name = kk_element_get(child, KK_ATTR_NAME);
        if (child->tag == KK_TAG_FIELD)
            kk_element_insert(skeleton, skeleton->root, kk_element_copy(skeleton, child), state);
        if (!kk_tag_is_declaration(child->tag) || !name || !kk_is_name(name) ||
            kk_word_index(name, KK_KEYWORDS) >= 0 || !g_hash_table_add(taken, (gpointer)name))
            continue;
        KkElement *decl = kk_element_new(skeleton, child->tag);
        copy_name(skeleton, child, decl, KK_ATTR_NAME);
        if (child->tag != KK_TAG_EVENT && child->tag != KK_TAG_ACTION)
            kk_element_set(skeleton, decl, KK_ATTR_TYPE, "int");
        if (child->tag == KK_TAG_PARAM)
            kk_element_set(skeleton, decl, KK_ATTR_VALUE, "0");
        kk_element_insert(skeleton, skeleton->root, decl, state);
    }
    return skeleton;
}

static KkValue
get_stand_in(KkRenderer *renderer G_GNUC_UNUSED, KkValue self G_GNUC_UNUSED,
             gsize index G_GNUC_UNUSED)
{
    return kk_text("0");
}

static const KkValueType STAND_INS_TYPE = {.item = get_stand_in};

/* One argument stands for them all, to show what a call puts before the first. */
static char *
dup_spelling(const KkJob *job, const KkElement *element)
{
    const KkDecl *decl = kk_program_find_decl(job->program, kk_element_get(element, KK_ATTR_NAME));
    const KkTemplate *template = job->pack->syntax[KK_SYNTAX_PARAM + element->tag - KK_TAG_PARAM];
    const char *args = kk_element_get(element, KK_ATTR_ARGS);
    if (!decl || decl->kind != element->tag || !template)
        return g_strdup("");
    KkOperands operands = {.it = kk_decl_value(decl),
                           .args = kk_list(&STAND_INS_TYPE, decl, args && !kk_is_blank(args))};
    return g_strdup(kk_render_text(job->renderer, template, kk_operands_value(&operands)));
}

GStrv
kk_spellings_list(const KkMachine *machine, KkPack *pack)
{
    g_autoptr(KkDiagnostics) ignored = kk_diagnostics_new();
    g_autoptr(KkMachine) skeleton = new_skeleton(machine, ignored);
    g_autoptr(KkProgram) program = kk_program_check(skeleton, ignored);
    g_autoptr(KkJob) job = program->n_errors == 0 ? kk_job_new(program, pack, NULL, ignored) : NULL;
    if (!job)
        return NULL;
    g_autoptr(GStrvBuilder) spellings = g_strv_builder_new();
    KK_FOR_CHILDREN (child, machine->root) {
        g_autofree char *spelling =
            kk_tag_is_declaration(child->tag) ? dup_spelling(job, child) : NULL;
        if (spelling)
            g_strv_builder_add(spellings, spelling);
    }
    return kk_renderer_has_failed(job->renderer) ? NULL : g_strv_builder_end(spellings);
}

static gboolean
is_word_byte(char byte)
{
    return g_ascii_isalnum(byte) || byte == '_' || (guchar)byte >= 0x80;
}

/* Returns @text itself if no comment starts there. @blocks holds opening and closing marks. */
static const char *
skip_comment(const char *text, const KkPack *pack, char *const *blocks)
{
    for (; blocks[0] && blocks[1]; blocks += 2) {
        if (!g_str_has_prefix(text, blocks[0]))
            continue;
        const char *close = strstr(text + strlen(blocks[0]), blocks[1]);
        return close ? close + strlen(blocks[1]) : text + strlen(text);
    }
    gboolean is_comment = pack->line_comment && g_str_has_prefix(text, pack->line_comment);
    return is_comment ? text + strcspn(text, "\n") : text;
}

/* A token is a word, a string that closes on its line, or any other character. */
static const char *
skip_token(const char *text)
{
    const char *end = text + 1;
    if (is_word_byte(*text)) {
        while (is_word_byte(*end))
            end++;
    } else if (*text == '"' || *text == '\'') {
        while (*end && *end != *text && *end != '\n')
            end += end[0] == '\\' && end[1] ? 2 : 1;
        end = *end == *text ? end + 1 : text + 1;
    }
    return end;
}

static GArray *
list_tokens(const char *text, const KkPack *pack)
{
    g_auto(GStrv) blocks =
        kk_setting_dup_words(kk_manifest_find(pack->manifest, "lowering", "", "block-marks"));
    GArray *tokens = g_array_new(FALSE, FALSE, sizeof(Token));
    for (const char *end; *text; text = end) {
        end = g_ascii_isspace(*text) ? text + 1 : skip_comment(text, pack, blocks);
        if (end == text) {
            end = skip_token(text);
            g_array_append_vals(tokens, &(Token){text, end}, 1);
        }
    }
    return tokens;
}

static const Token *
token_at(const GArray *tokens, guint index)
{
    return &g_array_index(tokens, Token, index);
}

static gboolean
tokens_equal(const Token *left, const Token *right)
{
    return left->end - left->start == right->end - right->start &&
           memcmp(left->start, right->start, (gsize)(left->end - left->start)) == 0;
}

/* Where the path that leads to the token at @index starts, as `m->vars.` leads to `hits`. */
static guint
find_path_start(const GArray *tokens, guint index)
{
    if (index > 0 && strchr("\"'", *token_at(tokens, index)->start))
        index--;
    for (; index > 0; index--) {
        const Token *previous = token_at(tokens, index - 1);
        if (previous->end != token_at(tokens, index)->start ||
            !(is_word_byte(*previous->start) || strchr(".->:", *previous->start)))
            break;
    }
    return index;
}

/* Only the part that differs, with its path: an event's constant is also used outside its test. */
static void
add_change(GArray *changes, const KkPack *pack, const char *before, const char *after)
{
    g_autoptr(GArray) old = list_tokens(before, pack);
    g_autoptr(GArray) fresh = list_tokens(after, pack);
    guint shorter = MIN(old->len, fresh->len);
    guint head = 0;
    guint tail = 0;
    while (head < shorter && tokens_equal(token_at(old, head), token_at(fresh, head)))
        head++;
    if (head == shorter)
        return;
    while (head + tail + 1 < shorter &&
           tokens_equal(token_at(old, old->len - tail - 1), token_at(fresh, fresh->len - tail - 1)))
        tail++;
    guint first = find_path_start(old, head);
    const char *start = token_at(fresh, first)->start;
    char *text = g_strndup(start, (gsize)(token_at(fresh, fresh->len - tail - 1)->end - start));
    g_array_append_vals(changes, &(Change){g_array_ref(old), first, old->len - tail, text}, 1);
}

static void
clear_change(gpointer data)
{
    Change *change = data;
    g_array_unref(change->old);
    g_free(change->text);
}

static const Change *
find_change(const GArray *changes, const GArray *tokens, guint index)
{
    for (guint i = 0; i < changes->len; i++) {
        const Change *change = &g_array_index(changes, Change, i);
        guint length = change->old_end - change->first;
        guint same = 0;
        while (same < length && index + same < tokens->len &&
               tokens_equal(token_at(tokens, index + same),
                            token_at(change->old, change->first + same)))
            same++;
        if (same == length)
            return change;
    }
    return NULL;
}

char *
kk_respell(const char *code, const KkPack *pack, char *const *before, char *const *after)
{
    g_autoptr(GArray) changes = g_array_new(FALSE, FALSE, sizeof(Change));
    g_array_set_clear_func(changes, clear_change);
    for (; *before && *after; before++, after++) {
        if (!g_str_equal(*before, *after))
            add_change(changes, pack, *before, *after);
    }
    g_autoptr(GArray) tokens = list_tokens(code, pack);
    g_autoptr(GString) result = g_string_new(NULL);
    const char *copied = code;
    for (guint i = 0; i < tokens->len; i++) {
        const Change *change = find_change(changes, tokens, i);
        if (!change)
            continue;
        g_string_append_len(result, copied, token_at(tokens, i)->start - copied);
        g_string_append(result, change->text);
        i += change->old_end - change->first - 1;
        copied = token_at(tokens, i)->end;
    }
    return copied == code ? NULL : g_strconcat(result->str, copied, NULL);
}
