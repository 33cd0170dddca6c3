/* Parses and type-checks one cell. Nothing but the declarations is needed, so any cell can be
 * checked alone. */
#pragma once

#include "logic/syntax.h"

typedef struct {
    KkArena *arena;           /* takes the trees */
    GHashTable *decl_by_name; /* keyed by NFC */
    GPtrArray *decls;         /* the same in file order, for suggestions */
    KkReporter reporter;
} KkCompiler;

/* These fill in @code from its place and text. After an error its trees are incomplete. */
void kk_compile_condition(const KkCompiler *compiler, KkCode *code);
void kk_compile_statements(const KkCompiler *compiler, KkCode *code);

/* For messages: "a var", "an event". */
const char *kk_decl_describe(KkTag kind);
