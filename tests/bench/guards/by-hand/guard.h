/* guard.ksm as a person would write it, with as much of the generated interface as main.c uses. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    GUARD_EVENT_ALARM
} GuardEvent;

typedef struct {
    void *user;
    struct {
        double sight;
    } params;
    double elapsed;
    struct {
        int32_t hits;
    } vars;
    uint8_t state;
    uint8_t next; /* the state that the next tick enters, if any */
    uint8_t ticks;
    bool alarm;
} Guard;

void guard_start(Guard *guard, void *user);
void guard_advance(Guard *guard, double dt);
void guard_raise(Guard *guard, GuardEvent event);

void guard_host_play_anim(Guard *m, const char *name);
double guard_host_distance(Guard *m);
