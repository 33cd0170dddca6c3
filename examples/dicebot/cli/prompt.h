#pragma once

#include "cli/session.h"

/* Talks with a person at a terminal until they leave. Returns the exit status. */
int run_prompt(Session *session);
