#pragma once

#include "core/system.h"

/* Runs message.ksm on a message of `length` bytes. NULs and invalid UTF-8 are read as U+FFFD. */
Reply *answer_message(const GameSystem *system, Dice *dice, const char *text, gsize length);
