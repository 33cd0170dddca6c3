/* Linked once with the generated ring, and once with the hand-written one. */
#include "ring.h"

#include <stdio.h>

enum {
    N_TICKS = 50 * 1000 * 1000
};

int
main(void)
{
    Ring ring;
    ring_start(&ring, NULL);
    for (int i = 0; i < N_TICKS; i++)
        ring_tick(&ring);
    printf("%ld\n", (long)ring.vars.total);
    return 0;
}
