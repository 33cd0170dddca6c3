#include "pacer.h"

enum {
    POLL_MS = 20 /* while a script thinks */
};

/* In milliseconds, at the normal pace. The news of one tick adds up. */
static const guint PAUSES[NEWS_MATCH_OVER + 1] = {
    [NEWS_DEALT] = 900,      [NEWS_GAVE] = 1100,     [NEWS_PLAYED] = 1000,
    [NEWS_PASSED] = 650,     [NEWS_SUIT_LOCK] = 300, [NEWS_SEQUENCE_LOCK] = 300,
    [NEWS_REVOLUTION] = 800, [NEWS_FINISHED] = 400,  [NEWS_CLEARED] = 650,
};

static const guint PER_CENT[] = {
    [PACE_STEP] = 50, [PACE_SLOW] = 180, [PACE_NORMAL] = 100, [PACE_FAST] = 30};

struct Pacer {
    Game *game;
    Pace pace;
    void (*changed)(gpointer data);
    gpointer data;
    guint timer;
    guint pause;
    gboolean computer_waits; /* its turn has begun, and has not been hurried */
};

static gboolean on_timer(gpointer data);

Pacer *
pacer_new(Game *game, Pace pace, void (*changed)(gpointer data), gpointer data)
{
    Pacer pacer = {.game = game, .pace = pace, .changed = changed, .data = data};
    return g_memdup2(&pacer, sizeof pacer);
}

void
pacer_free(Pacer *pacer)
{
    g_clear_handle_id(&pacer->timer, g_source_remove);
    g_free(pacer);
}

void
pacer_hear(Pacer *pacer, const News *news)
{
    if (news->kind < G_N_ELEMENTS(PAUSES))
        pacer->pause += PAUSES[news->kind];
    if (news->kind == NEWS_TURN)
        pacer->computer_waits = !game_state(pacer->game)->seats[news->seat].human;
    else if (news->kind == NEWS_PLAYED || news->kind == NEWS_PASSED)
        pacer->computer_waits = FALSE;
}

gboolean
pacer_is_pausing(const Pacer *pacer)
{
    return pacer->pause > 0;
}

gboolean
pacer_is_holding(const Pacer *pacer)
{
    return pacer->pace == PACE_STEP && pacer->computer_waits;
}

static void
schedule(Pacer *pacer)
{
    Await awaited = game_awaits(pacer->game);
    gboolean can_go_on =
        (awaited == AWAIT_TICK || awaited == AWAIT_SCRIPT) && !pacer_is_holding(pacer);
    g_clear_handle_id(&pacer->timer, g_source_remove);
    if (pacer->pause > 0)
        pacer->timer = g_timeout_add(pacer->pause * PER_CENT[pacer->pace] / 100, on_timer, pacer);
    else if (can_go_on)
        /* Below the priority of drawing, in case a machine ticks for ever without news. */
        pacer->timer = g_timeout_add_full(G_PRIORITY_DEFAULT_IDLE, POLL_MS, on_timer, pacer, NULL);
    pacer->changed(pacer->data);
}

static void
advance(Pacer *pacer)
{
    pacer->pause = 0;
    if (game_awaits(pacer->game) == AWAIT_TICK && !pacer_is_holding(pacer))
        game_tick(pacer->game);
    schedule(pacer);
}

static gboolean
on_timer(gpointer data)
{
    Pacer *pacer = data;
    pacer->timer = 0;
    advance(pacer);
    return G_SOURCE_REMOVE;
}

void
pacer_hurry(Pacer *pacer)
{
    pacer->computer_waits = FALSE;
    advance(pacer);
}

void
pacer_set_pace(Pacer *pacer, Pace pace)
{
    pacer->pace = pace;
    schedule(pacer);
}
