/* The input is what the editor sends to a game in C. The link is kept from opening its socket. */
#include "probe.c" /* NOLINT(bugprone-suspicious-include): the parser is static. */

#include "fuzz/fuzz.h"

gboolean
fuzz_try(const char *bytes, gsize length)
{
    Probe probe;
    probe_link.machine = &probe_link_machine;
    probe_link.started = probe_link.off = true;
    probe_link.last_id = 0;
    kk_link_attach(&probe_link, 0);
    kk_link_hear(&probe_link, bytes, length / 2);
    kk_link_hear(&probe_link, bytes + length / 2, length - length / 2);
    gboolean has_orders = probe_link.n_orders > 0;

    probe_start(&probe, NULL);
    for (int i = 0; i < 3; i++) {
        probe_debug_poll(&probe);
        probe.vars.total = 0; /* an overflow of this would be the machine's own */
        probe_link_advance(&probe, 0.25);
    }
    EXPECT(probe.params.stride >= 0 && probe.params.stride <= 100);
    EXPECT(probe.params.time_limit >= 0.25);
    EXPECT(strlen(probe.params.word) <= MAX(length, strlen("a b")));
    return has_orders;
}
