/* Reading a command from left to right. Each scan_ function moves `*at` only if it succeeds.
 * Letters, digits and white space are ASCII's, whatever the locale. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Parentheses deeper than this are bad syntax, which keeps the parsers' recursion shallow. */
enum {
    MAX_NESTING = 500
};

typedef struct {
    gint64 value; /* G_MAXINT64 if it is too large */
    bool is_too_large;
} Literal;

/* Ignores case. */
bool scan_word(const char **at, const char *word);
bool scan_spaces(const char **at);
bool scan_literal(const char **at, Literal *literal);

/* Whether nothing is left but a comment. */
bool is_command_end(const char *at);

/* The pieces between any of the `separators`, trimmed, without the empty ones. */
GPtrArray *split_items(const char *text, const char *separators);
void print_items(const GPtrArray *items, const char *separator, GString *out);

#define SPACES " \t\n\v\f\r"
