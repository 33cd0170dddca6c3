/* Prints transcript.txt, as C and as C++. */
#include "forge.h"
#include "guard.h"

#include <assert.h>
#include <stdio.h>

typedef struct {
    const char *name;
    double distance;
} Sentry;

void
guard_host_play_anim(Guard *m, const char *name)
{
    printf("%s plays %s\n", ((Sentry *)m->user)->name, name);
}

double
guard_host_distance(Guard *m)
{
    return ((Sentry *)m->user)->distance;
}

static void
observe(Guard *m, GuardState state)
{
    assert(guard_is_in(m, state));
    printf("%s enters %s\n", ((Sentry *)m->user)->name, guard_state_name(m));
}

static void
show_guard(const Guard *m)
{
    printf("%s: %s%s%s%s, %d hits\n", ((Sentry *)m->user)->name, guard_state_name(m),
           guard_is_in(m, GUARD_STATE_PATROL) ? ", patrolling" : "", guard_done(m) ? ", done" : "",
           guard_stalled(m) ? ", stalled" : "", (int)m->vars.hits);
}

static void
play_guards(void)
{
    Sentry sentries[] = {{"ann", 9.0}, {"bob", 2.0}};
    Guard ann;
    Guard bob;
    guard_start(&ann, &sentries[0]);
    guard_start(&bob, &sentries[1]);
    ann.observer = observe;
    guard_tick(&ann);
    guard_tick(&bob);
    guard_tick(&bob);
    show_guard(&ann);
    show_guard(&bob);

    ann.params.sight = 10;
    for (int i = 0; i < 4; i++)
        guard_tick(&ann);
    ann.params.sight = 8;
    guard_tick(&ann);
    guard_advance(&ann, 61.0);
    guard_raise(&ann, GUARD_EVENT_ALARM);
    guard_tick(&ann);
    guard_tick(&ann);
    guard_stop(&ann);
    guard_tick(&ann);
    show_guard(&ann);
    show_guard(&bob);
}

void
castle_works_forge_host_report(CastleWorksForge *m, int32_t a, int32_t b, int32_t c)
{
    (void)m;
    printf("report %d %d %d\n", (int)a, (int)b, (int)c);
}

int32_t
castle_works_forge_host_meddle(CastleWorksForge *m)
{
    m->vars.total += 10;
    m->params.step *= 2;
    castle_works_forge_raise(m, CASTLE_WORKS_FORGE_EVENT_BELL);
    return 1;
}

static void
tick_forge(CastleWorksForge *m)
{
    castle_works_forge_tick(m);
    printf("forge: %s%s%s%s\n", castle_works_forge_state_name(m),
           castle_works_forge_is_in(m, CASTLE_WORKS_FORGE_STATE_WORK) ? ", working" : "",
           castle_works_forge_done(m) ? ", done" : "",
           castle_works_forge_stalled(m) ? ", stalled" : "");
}

/* A copy, taken inside a sub-flow with an event pending, carries on without its original. */
static void
play_forge(void)
{
    CastleWorksForge original;
    castle_works_forge_start(&original, NULL);
    tick_forge(&original);
    CastleWorksForge copy = original;
    castle_works_forge_start(&original, NULL);
    tick_forge(&copy);
    copy.params.step = -1;
    tick_forge(&copy);
    assert(original.vars.total == 0 && !castle_works_forge_done(&original));
}

int
main(void)
{
    play_guards();
    play_forge();
    return 0;
}
