/* Two guards, who print what they do. Guards.cs and guards.lua are the same. */
#define _POSIX_C_SOURCE 200809L
#include "guard.h"

#include <stdio.h>
#include <time.h>

void
guard_host_play_anim(Guard *m, const char *name)
{
    printf("%s: %s\n", m->debug_name, name);
    fflush(stdout);
}

double
guard_host_distance(Guard *m)
{
    return *(double *)m->user;
}

int
main(void)
{
    double metres[] = {12, 40};
    Guard gate;
    Guard tower;
    guard_start(&gate, &metres[0]);
    guard_start(&tower, &metres[1]);
    gate.debug_name = "gate";
    tower.debug_name = "tower";
    for (;;) {
        guard_advance(&gate, 0);
        guard_advance(&tower, 0);
        nanosleep(&(struct timespec){.tv_nsec = 50000000}, NULL);
    }
}
