#include "ring.h"

void
ring_start(Ring *ring, void *user)
{
    *ring = (Ring){.user = user};
}

static inline void
stay(Ring *ring, int32_t amount, int32_t duration, int next)
{
    if (ring->ticks == 0)
        ring->vars.total += amount;
    if (ring->ticks++ < duration)
        return;
    ring->state = next;
    ring->ticks = 0;
}

void
ring_tick(Ring *ring)
{
    switch (ring->state) {
    case 0:
        stay(ring, 1, 3, 1);
        break;
    case 1:
        stay(ring, 2, 1, 2);
        break;
    case 2:
        stay(ring, 3, 4, 3);
        break;
    case 3:
        stay(ring, 4, 2, 4);
        break;
    case 4:
        stay(ring, 5, 5, 5);
        break;
    case 5:
        stay(ring, 6, 1, 6);
        break;
    case 6:
        stay(ring, 7, 3, 7);
        break;
    case 7:
        stay(ring, 8, 2, 8);
        break;
    case 8:
        stay(ring, 9, 6, 9);
        break;
    case 9:
        stay(ring, 10, 2, 10);
        break;
    case 10:
        stay(ring, 11, 1, 11);
        break;
    case 11:
        stay(ring, 12, 4, 12);
        break;
    case 12:
        stay(ring, 13, 3, 13);
        break;
    case 13:
        stay(ring, 14, 5, 14);
        break;
    case 14:
        stay(ring, 15, 2, 15);
        break;
    case 15:
        stay(ring, 16, 1, 0);
        break;
    }
}
