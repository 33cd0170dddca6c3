/* Machines made from text, for the unit tests. */
#pragma once

#include "check/program.h"
#include "support/harness.h"

typedef struct {
    KkDiagnostics *diagnostics;
    KkMachine *machine;
    KkProgram *program;
} Fixture;

/* Loads and checks a machine that starts at the state A, and has the formatted text inside it. */
Fixture fixture_new(const char *format, ...) G_GNUC_PRINTF(1, 2);
/* The same, but an error in the machine ends the case. */
#define sound_fixture_new(...) fixture_require_sound(fixture_new(__VA_ARGS__))
Fixture fixture_require_sound(Fixture fixture);
void fixture_clear(Fixture *fixture);

/* These end the case if there is no such name. */
const KkState *state_named(const Fixture *fixture, const char *name);
const KkDecl *decl_named(const Fixture *fixture, const char *name);

/* One line for each diagnostic: its message, its suggestion after " -> ", its code in brackets. */
const char *messages_of(const KkDiagnostics *diagnostics);

/* "line:column" of the first diagnostic. */
const char *first_position(const KkDiagnostics *diagnostics);

/* @text as XML writes it. */
const char *escaped(const char *text);

/* @count times @text. */
const char *repeated(const char *text, guint count);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Fixture, fixture_clear)
