/* Stands in for libFuzzer's main(), so that any compiler can replay inputs.
 *
 * Usage: fuzz-NAME [-mangle=COUNT] FILE...
 *
 * Tries each file, and then COUNT damaged copies, which are the same in every run. The input in
 * hand is named on standard error. */
#include "fuzz.h"

#include <stdlib.h>

#define MANGLE_OPTION "-mangle="

enum {
    MOST_DAMAGED_BYTES = 6
};

static gboolean
try_exact_copy(const char *bytes, gsize length)
{
    /* With nothing after it, so that a sanitizer sees a read past the end. */
    g_autofree char *copy = g_malloc(MAX(length, 1));
    return fuzz_try(memcpy(copy, bytes, length), length);
}

static gboolean
try_mangled(GBytes *input, guint32 seed)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    gsize length = 0;
    const char *original = g_bytes_get_data(input, &length);
    if (length == 0)
        return FALSE;
    g_autofree char *bytes = g_memdup2(original, length);
    for (int left = g_rand_int_range(rand, 1, MOST_DAMAGED_BYTES + 1); left > 0; left--) {
        guint32 draw = g_rand_int(rand);
        bytes[g_rand_int(rand) % length] =
            (char)(draw % 4 ? original[draw / 4 % length] : (char)(draw / 4));
    }
    return try_exact_copy(bytes, g_rand_int(rand) % 4 ? length : g_rand_int(rand) % length);
}

int
main(int argc, char **argv)
{
    int first = argc > 1 && g_str_has_prefix(argv[1], MANGLE_OPTION) ? 2 : 1;
    guint64 n_mangled = first > 1 ? g_ascii_strtoull(argv[1] + strlen(MANGLE_OPTION), NULL, 10) : 0;
    g_autoptr(GPtrArray) inputs = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    guint n_accepted = 0;
    guint n_refused = 0;
    for (int i = first; i < argc; i++) {
        char *bytes = NULL;
        gsize length = 0;
        g_printerr("%s\n", argv[i]);
        EXPECT(g_file_get_contents(argv[i], &bytes, &length, NULL));
        g_ptr_array_add(inputs, g_bytes_new_take(bytes, length));
        ++*(try_exact_copy(bytes, length) ? &n_accepted : &n_refused);
    }
    for (guint32 seed = 0; seed < n_mangled && inputs->len > 0; seed++) {
        guint index = seed % inputs->len;
        g_printerr("%s, mangled by seed %u\n", argv[first + index], seed);
        ++*(try_mangled(inputs->pdata[index], seed) ? &n_accepted : &n_refused);
    }
    g_print("%u accepted, %u refused\n", n_accepted, n_refused);
    return EXIT_SUCCESS;
}
