#include "logic/lexer.h"

#include "base/diagnostics.h"
#include "base/text.h"

#include <string.h>

const char *const KK_KEYWORDS[] = {"true", "false", "ticks", "elapsed", "min",
                                   "max",  "abs",   "int",   "float",   "not",
                                   "and",  "or",    "if",    "else",    NULL};

/* What a character means alone, ahead of '=', and doubled. */
static const struct {
    KkTokenKind alone, before_equals, doubled;
} SIGNS[128] = {
    ['\n'] = {.alone = KK_TOKEN_LINE_END},
    ['+'] = {.alone = KK_TOKEN_PLUS, .before_equals = KK_TOKEN_PLUS_ASSIGN},
    ['-'] = {.alone = KK_TOKEN_MINUS, .before_equals = KK_TOKEN_MINUS_ASSIGN},
    ['*'] = {.alone = KK_TOKEN_STAR, .before_equals = KK_TOKEN_STAR_ASSIGN},
    ['/'] = {.alone = KK_TOKEN_SLASH},
    ['%'] = {.alone = KK_TOKEN_PERCENT},
    ['!'] = {.alone = KK_TOKEN_BANG, .before_equals = KK_TOKEN_NOT_EQUAL},
    ['<'] = {.alone = KK_TOKEN_LESS, .before_equals = KK_TOKEN_LESS_EQUAL},
    ['>'] = {.alone = KK_TOKEN_GREATER, .before_equals = KK_TOKEN_GREATER_EQUAL},
    ['='] = {.alone = KK_TOKEN_ASSIGN, .before_equals = KK_TOKEN_EQUAL},
    ['&'] = {.doubled = KK_TOKEN_AND},
    ['|'] = {.doubled = KK_TOKEN_OR},
    ['('] = {.alone = KK_TOKEN_OPEN_PAREN},
    [')'] = {.alone = KK_TOKEN_CLOSE_PAREN},
    ['{'] = {.alone = KK_TOKEN_OPEN_BRACE},
    ['}'] = {.alone = KK_TOKEN_CLOSE_BRACE},
    [','] = {.alone = KK_TOKEN_COMMA},
    [';'] = {.alone = KK_TOKEN_SEMICOLON},
};

/* Each of these takes the token's first character, and moves the cursor past its last. */

static KkTokenKind
lex_word(const char **cursor, gsize length)
{
    const char *word = *cursor;
    *cursor += length;
    for (int i = 0; KK_KEYWORDS[i]; i++) {
        if (KK_KEYWORDS[i][0] == word[0] && strncmp(KK_KEYWORDS[i], word, length) == 0 &&
            KK_KEYWORDS[i][length] == '\0')
            return (KkTokenKind)(KK_TOKEN_TRUE + i);
    }
    return KK_TOKEN_NAME;
}

static KkTokenKind
lex_number(const char **cursor)
{
    KkTokenKind kind = KK_TOKEN_INT;
    const char *p = *cursor;
    while (g_ascii_isdigit(*p))
        p++;
    if (p > *cursor && *p == '.' && g_ascii_isdigit(p[1])) {
        kind = KK_TOKEN_FLOAT;
        for (p++; g_ascii_isdigit(*p);)
            p++;
    }
    for (; g_ascii_isalnum(*p) || *p == '.' || *p == '_'; p++)
        kind = KK_TOKEN_BAD_NUMBER;
    *cursor = p;
    return kind;
}

static KkTokenKind
lex_string(const char **cursor)
{
    KkTokenKind kind = KK_TOKEN_STRING;
    const char *p = *cursor + 1;
    for (; *p && *p != '"' && *p != '\n'; p++) {
        if (*p != '\\')
            continue;
        if (p[1] == '"' || p[1] == '\\' || p[1] == 'n')
            p++;
        else
            kind = KK_TOKEN_BAD_ESCAPE;
    }
    *cursor = p + (*p == '"');
    return *p == '"' ? kind : KK_TOKEN_OPEN_STRING;
}

static KkTokenKind
lex_sign(const char **cursor)
{
    const char *p = *cursor;
    guchar c = (guchar)*p;
    *cursor = g_utf8_next_char(p);
    if (c >= G_N_ELEMENTS(SIGNS))
        return KK_TOKEN_BAD_CHARACTER;
    KkTokenKind pair = p[1] == '='  ? SIGNS[c].before_equals
                       : p[1] == *p ? SIGNS[c].doubled
                                    : KK_TOKEN_END;
    if (pair) {
        (*cursor)++;
        return pair;
    }
    return SIGNS[c].alone ? SIGNS[c].alone : KK_TOKEN_BAD_CHARACTER;
}

/* Input methods and web pages leave wide and no-break spaces that nobody can see. */
static const char *
skip_spaces(const char *p)
{
    while (*p == ' ' || *p == '\t' || *p == '\r' ||
           ((guchar)*p >= 0x80 && g_unichar_isspace(g_utf8_get_char(p))))
        p = g_utf8_next_char(p);
    return p;
}

KkToken
kk_lex(const char *text, guint offset)
{
    const char *start = skip_spaces(text + offset);
    const char *p = start;
    gsize name_length = kk_name_length(p);
    KkTokenKind kind = KK_TOKEN_END;
    if (name_length > 0) {
        kind = lex_word(&p, name_length);
    } else if (g_ascii_isdigit(*p) || (*p == '.' && g_ascii_isdigit(p[1]))) {
        kind = lex_number(&p);
    } else if (*p == '"') {
        kind = lex_string(&p);
    } else if (p[0] == '/' && p[1] == '/') {
        kind = KK_TOKEN_COMMENT;
        p += strcspn(p, "\n");
    } else if (*p) {
        kind = lex_sign(&p);
    }
    return (KkToken){.kind = kind, .start = (guint)(start - text), .end = (guint)(p - text)};
}

const char *
kk_token_read_string(KkArena *arena, const char *text, KkToken token)
{
    char *value = kk_arena_strndup(arena, text + token.start + 1, token.end - token.start - 2);
    char *to = value;
    for (const char *from = value; *from; from++) {
        gboolean escaped = *from == '\\';
        from += escaped;
        *to++ = (char)(escaped && *from == 'n' ? '\n' : *from);
    }
    *to = '\0';
    return value;
}

char *
kk_token_dup_fault(const char *text, KkToken token)
{
    int length = (int)(token.end - token.start);
    switch (token.kind) {
    case KK_TOKEN_BAD_CHARACTER:
        if (text[token.start] == '\'')
            return g_strdup(_("text is written between double quotes, as in \"text\""));
        return g_strdup_printf(_("'%.*s' has no meaning here"), length, text + token.start);
    case KK_TOKEN_BAD_NUMBER:
        return g_strdup_printf(_("'%.*s' is not a number; write one like 12 or 0.5"), length,
                               text + token.start);
    case KK_TOKEN_BAD_ESCAPE:
        return g_strdup(_("a backslash in text must start \\\", \\\\ or \\n"));
    case KK_TOKEN_OPEN_STRING:
        return g_strdup(_("this text has no closing quote"));
    default:
        return NULL;
    }
}
