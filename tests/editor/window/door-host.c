/* The game around the machine that building.c draws. Someone knocks before the third tick. */
#include "door.h"

#include <stdio.h>

void
door_host_say(Door *m, const char *text)
{
    printf("%s says %s\n", door_state_name(m), text);
}

int
main(void)
{
    Door door;
    door_start(&door, NULL);
    for (int tick = 1; tick <= 5; tick++) {
        if (tick == 3)
            door_raise(&door, DOOR_EVENT_KNOCK);
        door_tick(&door);
        printf("%d %s\n", tick, door_state_name(&door));
    }
    return 0;
}
