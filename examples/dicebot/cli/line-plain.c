#include "cli/line.h"

#include <stdio.h>
#include <stdlib.h>

void
line_start(G_GNUC_UNUSED const char *const *words)
{
}

char *
line_read(const char *prompt)
{
    fputs(prompt, stdout);
    fflush(stdout);
    char *typed = NULL;
    size_t size = 0;
    char *line = getline(&typed, &size, stdin) < 0 ? NULL : g_strdup(typed);
    free(typed);
    return line;
}
