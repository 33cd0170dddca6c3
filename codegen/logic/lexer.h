/* Tokens of the portable logic. Scenarios, and the editor's renaming, read with these too. */
#pragma once

#include "base/arena.h"

typedef enum {
    KK_TOKEN_END,
    KK_TOKEN_LINE_END,
    KK_TOKEN_COMMENT,
    KK_TOKEN_NAME,
    KK_TOKEN_INT,
    KK_TOKEN_FLOAT,
    KK_TOKEN_STRING,
    /* Faults. */
    KK_TOKEN_BAD_CHARACTER,
    KK_TOKEN_BAD_NUMBER,
    KK_TOKEN_BAD_ESCAPE,
    KK_TOKEN_OPEN_STRING,
    /* Words, in the order of KK_KEYWORDS. */
    KK_TOKEN_TRUE,
    KK_TOKEN_FALSE,
    KK_TOKEN_TICKS,
    KK_TOKEN_ELAPSED,
    KK_TOKEN_MIN,
    KK_TOKEN_MAX,
    KK_TOKEN_ABS,
    KK_TOKEN_TO_INT,
    KK_TOKEN_TO_FLOAT,
    KK_TOKEN_NOT,
    KK_TOKEN_AND, /* also && */
    KK_TOKEN_OR,  /* also || */
    KK_TOKEN_IF,
    KK_TOKEN_ELSE,
    /* Signs. */
    KK_TOKEN_PLUS,
    KK_TOKEN_MINUS,
    KK_TOKEN_STAR,
    KK_TOKEN_SLASH,
    KK_TOKEN_PERCENT,
    KK_TOKEN_BANG,
    KK_TOKEN_LESS,
    KK_TOKEN_LESS_EQUAL,
    KK_TOKEN_GREATER,
    KK_TOKEN_GREATER_EQUAL,
    KK_TOKEN_EQUAL,
    KK_TOKEN_NOT_EQUAL,
    KK_TOKEN_ASSIGN,
    KK_TOKEN_PLUS_ASSIGN,
    KK_TOKEN_MINUS_ASSIGN,
    KK_TOKEN_STAR_ASSIGN,
    KK_TOKEN_OPEN_PAREN,
    KK_TOKEN_CLOSE_PAREN,
    KK_TOKEN_OPEN_BRACE,
    KK_TOKEN_CLOSE_BRACE,
    KK_TOKEN_COMMA,
    KK_TOKEN_SEMICOLON,
    KK_N_TOKEN_KINDS,
} KkTokenKind;

typedef struct {
    KkTokenKind kind;
    guint start; /* bytes into the text */
    guint end;
} KkToken;

/* The words that no declaration may be named. NULL-terminated. */
extern const char *const KK_KEYWORDS[];

/* The first token at or after @offset. Any valid UTF-8 can be read to its end, a token at a time.
 */
KkToken kk_lex(const char *text, guint offset);

/* The value of a KK_TOKEN_STRING. */
const char *kk_token_read_string(KkArena *arena, const char *text, KkToken token);

/* What is wrong with a faulty token, or NULL for a sound one. */
char *kk_token_dup_fault(const char *text, KkToken token);
