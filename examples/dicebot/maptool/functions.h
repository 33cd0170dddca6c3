/* The functions after "Math.", with the meanings that they have in JavaScript. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct Function Function;

/* Reads a name that is followed by "(". NULL if no function has it. */
const Function *scan_function(const char **at);

/* `arguments` holds at least one double. False if the function does not take that many. */
bool function_call(const Function *function, const GArray *arguments, double *value);
