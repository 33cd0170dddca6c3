/* The steps that ready a command for a game system. message.ksm puts them in order. */
#pragma once

#include <glib.h>

void drop_comment(GString *command);

/* Replaces constant arithmetic in parentheses by its value, from the inside out. */
void fold_parentheses(GString *command);

/* Turns "2D" into "2D6". */
void add_sides(GString *command, int sides);
