<<<# The header's part of the debug link.
// Defined only in a build with the debug link.
#define [[machine.macro]]_HAS_DEBUG_LINK 1

#ifndef KARAKURI_LINK_INSTANCE
#define KARAKURI_LINK_INSTANCE

enum { KK_LINK_HISTORY = 16 };

// What the debug link knows of an instance. It lives in the instance, and the link keeps no pointer
// to either, so an instance can be freed or copied at any time.
typedef struct {
    uintptr_t home; // where the instance was when it got its id
    uint32_t id, session;
    uint32_t last_order, ticks, steps;
    bool paused, recording;
    int hit; // the breakpoint that it has yet to report, or -1
    struct { uint32_t beat, round; int state; const char *status; } told;
    struct { uint32_t tick; int from, to; } history[KK_LINK_HISTORY];
    uint32_t n_entered;
    int path[64], depth; // the stack, as of the last state that was entered
} KkLinkInstance;

#endif
