/* ring.ksm as a person would write it, with as much of the generated interface as main.c uses. */
#pragma once

#include <stdint.h>

typedef struct {
    int state;
    int32_t ticks;
    struct {
        int32_t total;
    } vars;
    void *user;
} Ring;

void ring_start(Ring *ring, void *user);
void ring_tick(Ring *ring);
