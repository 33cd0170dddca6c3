#include "seeds.h"

#include "support/harness.h"

static guint32
number_from_environment(const char *name, guint32 fallback)
{
    const char *text = g_getenv(name);
    guint64 number = fallback;
    g_autoptr(GError) error = NULL;
    if (text && !g_ascii_string_to_unsigned(text, 10, 0, G_MAXINT32, &number, &error))
        g_error("%s: %s", name, error->message);
    return (guint32)number;
}

Seeds
seeds_wanted(guint32 quick_count)
{
    guint32 first = number_from_environment("RANDOM_SEED", 1);
    return (Seeds){first, first + number_from_environment("RANDOM_COUNT", quick_count)};
}

const char *
seeds_failure_folder(const char *test, guint32 seed)
{
    return build_path("random-failures/%s-%u", test, seed);
}
