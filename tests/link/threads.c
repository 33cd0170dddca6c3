/* Ticks instances on several threads, under ThreadSanitizer, while orders come over a socket pair.
 */
#include "probe.c" /* NOLINT(bugprone-suspicious-include): the link is static. */

#include <pthread.h>

enum {
    N_THREADS = 3
};

/* Ends when the breakpoint has paused its instance. */
static void *
play(void *data)
{
    Probe *probe = data;
    probe_start(probe, NULL);
    while (!probe->link.paused) {
        if (probe->params.stride == 0)
            probe_raise(probe, PROBE_EVENT_GO);
        probe_tick(probe);
    }
    return NULL;
}

int
main(void)
{
    static const char orders[] = "watch 1\nbreak Back\nset * stride 0\n";
    static Probe probes[N_THREADS];
    pthread_t threads[N_THREADS];
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        return 1;
    probe_link.machine = &probe_link_machine;
    probe_link.started = true;
    probe_link.first_port = 1; /* an empty range: nothing listens */
    kk_link_attach(&probe_link, kk_link_adopt(ends[0]));
    for (int i = 0; i < N_THREADS; i++)
        pthread_create(&threads[i], NULL, play, &probes[i]);
    if (write(ends[1], orders, sizeof orders - 1) < 0)
        return 1;
    for (int i = 0; i < N_THREADS; i++)
        pthread_join(threads[i], NULL);
    return probe_link.last_id == N_THREADS ? 0 : 1;
}
