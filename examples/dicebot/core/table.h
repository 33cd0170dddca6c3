/* A game system's random table. */
#pragma once

#include "core/roll.h"

typedef struct {
    int roll;
    const char *text;
} D66Entry;

typedef struct {
    const char *command; /* in upper case */
    const char *name;

    /* Either nDs, with an entry for each sum from the lowest, and then NULL... */
    int count;
    int sides;
    const char *const *entries;

    /* ...or D66, with an entry for each roll that the order allows, and then {0}. */
    D66Order order;
    const D66Entry *d66_entries;
} Table;

void table_roll(const Table *table, Reply *reply);
