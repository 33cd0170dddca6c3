#pragma once

#include <glib.h>

/* A machine's ints have 32 bits, and a command's have 64. A larger one reaches a machine as this,
 * which is above any roll, so comparisons still come out right, and can still be multiplied by 100.
 */
#define MACHINE_INT_LIMIT 10000000

static inline gint32
narrow_for_machine(gint64 value)
{
    return (gint32)CLAMP(value, -MACHINE_INT_LIMIT, MACHINE_INT_LIMIT);
}
