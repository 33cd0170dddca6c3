/* Restores each save of the file `saves` into one instance, as ../restoring.c describes. */
#include "quest.h"

#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void
show(const Quest *quest)
{
    char text[QUEST_SAVE_SIZE];
    char stub[4];
    size_t length = quest_save(quest, text, sizeof text);
    if (length != strlen(text) || quest_save(quest, NULL, 0) != length ||
        quest_save(quest, stub, sizeof stub) != length || strcmp(stub, "kar") != 0)
        abort();
    fputs(text, stdout);
}

static void
try_save(Quest *quest, const char *text)
{
    char reason[512];
    char stub[3];
    Quest copy = *quest;
    bool fits = quest_restore(quest, text, reason, sizeof reason);
    if (quest_restore(&copy, text, NULL, 0) != fits ||
        quest_restore(&copy, text, stub, sizeof stub) != fits ||
        strcmp(stub, fits ? "" : "li") != 0)
        abort();
    puts(fits ? "restored" : reason);
    show(quest);
    for (int tick = 0; fits && tick < 12; tick++) {
        if (tick % 3 == 0)
            quest_raise(quest, tick % 2 ? QUEST_EVENT_MENU : QUEST_EVENT_AMBUSH);
        quest_advance(quest, 0.1);
    }
    show(quest);
}

int
main(void)
{
    static char saves[1 << 22];
    FILE *file = fopen("saves", "rb");
    if (!setlocale(LC_ALL, "") || !file || fread(saves, 1, sizeof saves - 1, file) == 0)
        return EXIT_FAILURE;
    fclose(file);

    Quest quest;
    quest_start(&quest, NULL);
    quest.params.pace = 4;
    for (char *save = saves, *end = NULL; (end = strchr(save, '\f')); save = end + 1) {
        *end = '\0';
        try_save(&quest, save);
    }
    return EXIT_SUCCESS;
}
