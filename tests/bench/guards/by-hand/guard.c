#include "guard.h"

enum {
    NONE,
    PATROL,
    SEARCH,
    CHASE,
    ASLEEP
};

void
guard_start(Guard *guard, void *user)
{
    *guard = (Guard){.user = user, .params.sight = 8.0, .next = PATROL};
}

void
guard_raise(Guard *guard, GuardEvent event)
{
    (void)event;
    guard->alarm = true;
}

static void
enter(Guard *guard, uint8_t state)
{
    if (guard->state == PATROL)
        guard_host_play_anim(guard, "stop");
    guard->state = state;
    guard->next = NONE;
    switch (state) {
    case PATROL:
        guard->elapsed = 0.0;
        guard_host_play_anim(guard, "walk");
        break;
    case SEARCH:
        guard->ticks = 0;
        guard_host_play_anim(guard, "look");
        break;
    case ASLEEP:
        guard_host_play_anim(guard, "snore");
        break;
    }
}

void
guard_advance(Guard *guard, double dt)
{
    bool alarm = guard->alarm;
    guard->alarm = false;
    guard->elapsed += dt;
    if (guard->next != NONE)
        enter(guard, guard->next);
    if (guard->state == PATROL && guard->elapsed > 60.0)
        enter(guard, ASLEEP);
    switch (guard->state) {
    case PATROL:
        if (guard_host_distance(guard) > guard->params.sight && !alarm)
            break;
        guard->vars.hits = 0;
        guard->next = guard_host_distance(guard) < 3.0 ? CHASE : SEARCH;
        break;
    case SEARCH:
        if (guard->ticks++ >= 2)
            guard->next = PATROL;
        break;
    case CHASE:
        if (++guard->vars.hits >= 2)
            guard->next = PATROL;
        break;
    case ASLEEP:
        if (alarm)
            guard->next = PATROL;
        break;
    }
}
