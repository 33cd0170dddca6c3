/* Writes the machine, scenario and trace of one seed, and prints the machine's path. */
#include "sample.h"

#include <stdio.h>

int
main(int argc, char **argv)
{
    guint64 seed = 0;
    if (argc != 3 || !g_ascii_string_to_unsigned(argv[1], 10, 0, G_MAXUINT32, &seed, NULL)) {
        g_printerr("usage: random-machine SEED FOLDER\n");
        return 2;
    }
    g_autoptr(GError) error = NULL;
    g_autoptr(RandomSample) sample = random_sample_new((guint32)seed);
    g_autofree char *stem = random_sample_write(sample, argv[2], &error);
    if (!stem) {
        g_printerr("random-machine: %s\n", error->message);
        return 1;
    }
    printf("%s.ksm\n", stem);
    return 0;
}
