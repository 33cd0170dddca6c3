/* The reference for the dungeon's random numbers, in real 64-bit arithmetic. For each seed it
 * prints raw draws, draws below a bound that rejects a quarter of them, and draws below 7. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    DRAWS = 500
};

static uint64_t
next(uint64_t *state)
{
    uint64_t z = *state += UINT64_C(0x9e3779b97f4a7c15);
    z = (z ^ (z >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    z = (z ^ (z >> 27)) * UINT64_C(0x94d049bb133111eb);
    return z ^ (z >> 31);
}

static uint64_t
below(uint64_t *state, uint64_t bound)
{
    uint64_t runs = (UINT64_C(1) << 53) / bound;
    for (;;) {
        uint64_t draw = next(state) >> 11;
        if (draw / bound < runs)
            return draw % bound;
    }
}

int
main(int argc, char **argv)
{
    for (int i = 1; i < argc; i++) {
        uint64_t state = strtoull(argv[i], NULL, 10);
        for (int n = 0; n < DRAWS; n++) {
            printf("%016" PRIx64 "\n", next(&state));
            printf("%" PRIu64 "\n", below(&state, UINT64_C(3) << 51));
            printf("%" PRIu64 "\n", below(&state, 7));
        }
    }
    return 0;
}
