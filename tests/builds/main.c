#include "door.h"

#include <stdio.h>

int
main(void)
{
    Door door;
    door_start(&door, NULL);
    door_tick(&door);
    printf("%d\n", (int)door.vars.visits);
    return 0;
}
