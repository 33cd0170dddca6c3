/* Linked once with the generated guard, and once with the hand-written one. It prints a digest of
 * all that the guards did, or, given an argument, the bytes that they take. */
#include "guard.h"

#include <inttypes.h>
#include <stdio.h>

enum {
    N_GUARDS = 100 * 1000,
    N_FRAMES = 200,
    FRAMES_BETWEEN_ALARMS = 150,
    ROUTE_LENGTH = 512
};

static const double SECONDS_IN_A_FRAME = 0.5; /* long, so that some guards fall asleep */

static Guard guards[N_GUARDS];
static uint32_t frame;
static uint64_t digest;

void
guard_host_play_anim(Guard *m, const char *name)
{
    digest = digest * 31 + (uint64_t)(m - guards) + (unsigned char)name[1];
}

/* The player passes each guard at a moment of its own, scattered so that neighbours differ. */
double
guard_host_distance(Guard *m)
{
    uint32_t offset = (uint32_t)(m - guards) * UINT32_C(2654435761) >> 16;
    return (offset + frame) % ROUTE_LENGTH * 0.25;
}

static void
play(void)
{
    for (int i = 0; i < N_GUARDS; i++)
        guard_start(&guards[i], NULL);
    for (frame = 0; frame < N_FRAMES; frame++) {
        for (uint32_t i = frame % FRAMES_BETWEEN_ALARMS; i < N_GUARDS; i += FRAMES_BETWEEN_ALARMS)
            guard_raise(&guards[i], GUARD_EVENT_ALARM);
        for (int i = 0; i < N_GUARDS; i++)
            guard_advance(&guards[i], SECONDS_IN_A_FRAME);
    }
    for (int i = 0; i < N_GUARDS; i++)
        digest = digest * 31 + (uint64_t)guards[i].vars.hits;
}

int
main(int argc, char **argv)
{
    (void)argv;
    if (argc > 1) {
        printf("%zu\n", sizeof guards);
        return 0;
    }
    play();
    printf("%" PRIu64 "\n", digest);
    return 0;
}
