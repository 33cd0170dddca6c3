/* Feeds the C link's parser from a buffer, with no socket. Compile it beside probe.c, generated
 * with the link: by itself it tries mangled lines, and with -DFUZZER it is a libFuzzer target. */
#include "probe.c" /* NOLINT(bugprone-suspicious-include): the parser is static. */

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static long n_obeyed;

int
LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Probe probe;
    probe_link.machine = &probe_link_machine;
    probe_link.started = probe_link.off = true;
    probe_link.last_id = 0;
    kk_link_attach(&probe_link, 0);
    kk_link_hear(&probe_link, (const char *)data, size);
    n_obeyed += probe_link.n_orders;

    probe_start(&probe, NULL);
    for (int i = 0; i < 3; i++) {
        probe_debug_poll(&probe);
        probe.vars.total = 0; /* an overflow of this would be the machine's own */
        probe_link_advance(&probe, 0.25);
    }
    if (probe.params.stride < 0 || probe.params.stride > 100 || !(probe.params.time_limit >= 0.25))
        abort();
    return 0;
}

#ifndef FUZZER
int
main(void)
{
    static const char script[] =
        "watch 1\nset * stride 100\nset 1 timeLimit 12.5e-1\nset * word \"a%20b\"\npause *\n"
        "set 1 loud true\nstep 1\nraise 1 go\nbreak Work\nunbreak Back\nresume 1\nping x\r\n";
    const char *count = getenv("RANDOM_COUNT");
    const long n_runs = count ? atol(count) * 1000 : 10000;
    for (long run = 0; run < n_runs; run++) {
        uint8_t bytes[sizeof script];
        memcpy(bytes, script, sizeof script);
        for (int n = rand() % 12; n > 0; n--)
            bytes[rand() % sizeof bytes] = rand() % 4 ? script[rand() % sizeof script] : rand();
        LLVMFuzzerTestOneInput(bytes, rand() % sizeof bytes);
    }
    return n_obeyed > n_runs ? 0 : 1;
}
#endif
