/* The chosen system and dice, and how answers are written to standard output. */
#pragma once

#include "core/system.h"

typedef struct {
    const GameSystem *system;
    Dice *dice;
    bool is_json;
} Session;

/* Returns NULL, having said why on standard error, if --rands did not hold the dice it needed. */
Reply *session_answer(const Session *session, const char *text, gsize length);

/* Writes a line of JSON, or else the text if there is any. */
void session_print(const Session *session, const Reply *reply);

void print_systems(void);
