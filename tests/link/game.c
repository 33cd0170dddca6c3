/* A game that does what each line of its input says, and then prints each probe's state and total.
 * game.lua and Game.cs are the same. */
#include "lamp.h"
#include "probe.h"

#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_PROBES = 4000,
    CROWD = 2000,
    RUSH = 5000,
    N_PRINTED = 3,
};

static Probe *probes[MAX_PROBES];
static int n_probes;
static Lamp lamp;

/* The totals show that the host's observer is still told. */
static void
observe(Probe *probe, ProbeState state)
{
    if (state == PROBE_STATE_BACK)
        probe->vars.total += 1000;
}

static void
add_probe(const Probe *original)
{
    Probe *probe = malloc(sizeof *probe);
    if (original)
        *probe = *original;
    else
        probe_start(probe, NULL);
    probe->observer = observe;
    probe->debug_name = n_probes == 0 ? "the first" : NULL;
    probes[n_probes++] = probe;
}

static void
tick(void)
{
    for (int i = 0; i < n_probes; i++)
        probe_advance(probes[i], 0.25);
}

static void
perform(const char *line)
{
    if (strcmp(line, "tick\n") == 0) {
        tick();
    } else if (strcmp(line, "rush\n") == 0) {
        for (int i = 0; i < RUSH; i++)
            tick();
    } else if (strcmp(line, "poll\n") == 0) {
        for (int i = 0; i < n_probes; i++)
            probe_debug_poll(probes[i]);
    } else if (strcmp(line, "lamp\n") == 0) {
        lamp_tick(&lamp);
    } else if (strcmp(line, "new\n") == 0) {
        add_probe(NULL);
    } else if (strcmp(line, "crowd\n") == 0) {
        while (n_probes < CROWD)
            add_probe(NULL);
    } else if (strcmp(line, "copy\n") == 0) {
        add_probe(probes[0]);
    } else if (strcmp(line, "restore\n") == 0) {
        char save[PROBE_SAVE_SIZE];
        probe_save(probes[n_probes - 1], save, sizeof save);
        probe_restore(probes[0], save, NULL, 0);
    } else if (strcmp(line, "free\n") == 0) {
        free(probes[--n_probes]);
    }
}

int
main(void)
{
    char line[16];
    setlocale(LC_ALL, "");
    lamp_start(&lamp, NULL);
    add_probe(NULL);
    while (fgets(line, sizeof line, stdin)) {
        perform(line);
        for (int i = 0; i < n_probes && i < N_PRINTED; i++)
            printf("%s %ld ", probe_state_name(probes[i]), (long)probes[i]->vars.total);
        puts("");
        fflush(stdout);
    }
    return 0;
}
