/* Places in a machine, and diagnostics that point at them.
 *
 * The model stores one offset for each element. The exact position of a value is found only when
 * it is needed, by reading the source again from there. */
#pragma once

#include "base/diagnostics.h"
#include "model/machine.h"

/* What a KkPlace can point at besides the value of a known attribute. */
enum {
    KK_PART_TEXT = KK_N_ATTRS,
    KK_PART_TAG,
    KK_PART_UNKNOWN_ATTRIBUTE, /* its name; `start` counts the unknown ones before it */
};

static inline KkPlace
kk_place_of(const KkElement *element, int part)
{
    return (KkPlace){.element = element, .part = part};
}

static inline KkPlace
kk_place_within(KkPlace place, guint start, guint end)
{
    place.start = start;
    place.length = MAX(end - start, 1);
    return place;
}

/* The attribute or text that @place lies in, or NULL. */
const char *kk_place_get_value(KkPlace place);

/* The line in the file at which @place starts, or 0 if the machine was edited since loading. */
guint kk_place_get_line(const KkMachine *machine, KkPlace place);
/* The same for each of some rising @offsets into the place's value, in one reading of it. */
void kk_place_get_lines(const KkMachine *machine, KkPlace place, const guint *offsets, guint *lines,
                        guint count);

typedef struct {
    const KkMachine *machine;
    KkDiagnostics *diagnostics;
    gconstpointer owner; /* given to each diagnostic */
} KkReporter;

KkDiagnostic *kk_report_error(const KkReporter *reporter, KkPlace place, const char *format, ...)
    G_GNUC_PRINTF(3, 4);
KkDiagnostic *kk_report_warning(const KkReporter *reporter, const char *code, KkPlace place,
                                const char *format, ...) G_GNUC_PRINTF(4, 5);
