/* A game system, as its file in systems/ registers it. */
#pragma once

#include "core/table.h"

/* A list that ends in NULL. */
#define STRINGS(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef struct {
    const char *id;
    const char *name;
    const char *sort_key; /* the name's reading in kana, which orders listings */
    const char *help;

    /* Patterns for the start of its commands. Those of its tables need none. */
    const char *const *prefixes;
    /* Declines by adding nothing to the reply. */
    void (*handler)(const char *command, Reply *reply);
    /* Ends with {0}. */
    const Table *tables;

    bool lacks_secrets;
    bool lacks_preprocessing;
    bool lacks_common_commands;
} GameSystem;

const GameSystem *system_get_default(void);

/* Ignores case. NULL if there is none. */
const GameSystem *system_find(const char *id);

/* Every system, by sort key. */
GPtrArray *system_list(void);

bool system_has_prefix(const GameSystem *system, const char *command, Reply *reply);
const Table *system_find_table(const GameSystem *system, const char *command);

/* Compiles a system's pattern to match at the start of a command, and then `suffix`.
 * A bad one fails the reply, and gives NULL. */
GRegex *system_compile_pattern(const char *pattern, const char *suffix, Reply *reply);
