/* MapTool's expressions, which are computed in doubles. */
#pragma once

#include "core/reply.h"

/* Adds nothing to the reply, and draws nothing, if the syntax is bad. */
void formula_answer(const char *text, Reply *reply);
