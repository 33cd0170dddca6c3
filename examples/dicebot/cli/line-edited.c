#include "cli/line.h"

#include <editline/readline.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>

static const char *const *known_words;

/* Called with 0, 1, 2 and so on until it returns NULL. libedit frees each result. */
static char *
complete(const char *start, int index)
{
    for (const char *const *word = known_words; *word; word++) {
        if (g_ascii_strncasecmp(*word, start, strlen(start)) == 0 && index-- == 0)
            return strdup(*word);
    }
    return NULL;
}

void
line_start(const char *const *words)
{
    /* Messages are UTF-8 in any locale, and libedit drops what the locale cannot spell. */
    setlocale(LC_CTYPE, "C.UTF-8");
    known_words = words;
    rl_completion_entry_function = complete;
}

char *
line_read(const char *prompt)
{
    char *typed = readline(prompt);
    if (typed && *typed)
        add_history(typed);
    char *line = g_strdup(typed);
    free(typed);
    return line;
}
