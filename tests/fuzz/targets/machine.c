/* The input is a .ksm file. */
#include "fuzz/fuzz.h"

gboolean
fuzz_try(const char *bytes, gsize length)
{
    return try_machine(bytes, length);
}
