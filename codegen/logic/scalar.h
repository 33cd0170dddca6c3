/* The logic's four types, and their values. */
#pragma once

#include <glib.h>

typedef enum {
    KK_TYPE_NONE, /* no value; also what a fault leaves, so that it is reported only once */
    KK_TYPE_INT,
    KK_TYPE_FLOAT,
    KK_TYPE_BOOL,
    KK_TYPE_STRING,
    KK_N_TYPES,
} KkType;

typedef struct {
    KkType type;
    union {
        gint32 integer; /* also a bool, as 0 or 1 */
        double real;
        const char *string; /* borrowed */
    };
} KkScalar;

/* NULL-terminated, in the order of KkType from KK_TYPE_INT on. */
extern const char *const KK_TYPE_NAMES[];

const char *kk_type_name(KkType type);
KkType kk_type_from_name(const char *name);

/* For messages: "a whole number (int)". */
const char *kk_type_describe(KkType type);

static inline gboolean
kk_type_is_number(KkType type)
{
    return type == KK_TYPE_INT || type == KK_TYPE_FLOAT;
}

/* Whether a value of type @from may stand where @to is needed. */
static inline gboolean
kk_type_fits(KkType from, KkType to)
{
    return from == to || (from == KK_TYPE_INT && to == KK_TYPE_FLOAT);
}

static inline KkScalar
kk_int(gint32 value)
{
    return (KkScalar){.type = KK_TYPE_INT, .integer = value};
}

static inline KkScalar
kk_float(double value)
{
    return (KkScalar){.type = KK_TYPE_FLOAT, .real = value};
}

static inline KkScalar
kk_bool(gboolean value)
{
    return (KkScalar){.type = KK_TYPE_BOOL, .integer = value != FALSE};
}

static inline KkScalar
kk_string(const char *value)
{
    return (KkScalar){.type = KK_TYPE_STRING, .string = value};
}

/* An int or a float, as a double. */
static inline double
kk_scalar_number(KkScalar value)
{
    return value.type == KK_TYPE_FLOAT ? value.real : value.integer;
}

/* Makes an int a float if @type asks for one. */
static inline KkScalar
kk_scalar_widen(KkScalar value, KkType type)
{
    return type == KK_TYPE_FLOAT ? kk_float(kk_scalar_number(value)) : value;
}

/* 0, false or "". */
KkScalar kk_scalar_zero(KkType type);
gboolean kk_scalar_equal(KkScalar a, KkScalar b);

/* Reads a value as an attribute holds it. A string borrows @text. */
gboolean kk_scalar_parse(KkType type, const char *text, KkScalar *value);

/* For messages: what @text, which did not parse, should have been. */
const char *kk_scalar_describe_wanted(KkType type, const char *text);

/* As a trace shows it: floats to six digits, strings quoted. */
void kk_scalar_append(GString *out, KkScalar value);
char *kk_scalar_dup_text(KkScalar value);
/* The same with floats in full, so that it reads back as @value. */
char *kk_scalar_dup_exact(KkScalar value);
