#include "maptool/functions.h"

#include "core/scan.h"

#include <math.h>

/* One of the three is set. */
struct Function {
    const char *name;
    double (*of_one)(double);
    double (*of_two)(double, double);
    double (*of_many)(double, double); /* applied from left to right, beginning with `start` */
    double start;
};

static double
sign(double x)
{
    return x == 0 || isnan(x) ? x : copysign(1, x);
}

/* Not floor(x + 0.5), which is wrong just below a half and for large odd numbers. */
static double
round_halves_up(double x)
{
    double below = floor(x);
    return copysign(x - below >= 0.5 ? below + 1 : below, x);
}

/* C gives 1 in these cases. */
static double
power(double base, double exponent)
{
    return isnan(exponent) || (fabs(base) == 1 && isinf(exponent)) ? NAN : pow(base, exponent);
}

/* Unlike fmin(), it passes a NaN on, and puts -0 below 0. */
static double
lesser(double a, double b)
{
    return isnan(a) || a < b || (a == b && signbit(a)) ? a : b;
}

static double
greater(double a, double b)
{
    return -lesser(-a, -b);
}

/* The C library's may miss by a last bit, and floor() would then turn the root of 27 into 2. */
static double
cube_root(double x)
{
    double root = cbrt(x);
    double whole = round(root);
    return whole * whole * whole == x ? whole : root;
}

static const Function FUNCTIONS[] = {
    {"abs", .of_one = fabs},
    {"sign", .of_one = sign},
    {"ceil", .of_one = ceil},
    {"floor", .of_one = floor},
    {"trunc", .of_one = trunc},
    {"round", .of_one = round_halves_up},
    {"sqrt", .of_one = sqrt},
    {"cbrt", .of_one = cube_root},
    {"exp", .of_one = exp},
    {"log", .of_one = log},
    {"log2", .of_one = log2},
    {"log10", .of_one = log10},
    {"sin", .of_one = sin},
    {"cos", .of_one = cos},
    {"tan", .of_one = tan},
    {"asin", .of_one = asin},
    {"acos", .of_one = acos},
    {"atan", .of_one = atan},
    {"atan2", .of_two = atan2},
    {"pow", .of_two = power},
    {"hypot", .of_many = hypot, .start = 0},
    {"min", .of_many = lesser, .start = INFINITY},
    {"max", .of_many = greater, .start = -INFINITY},
};

const Function *
scan_function(const char **at)
{
    for (gsize i = 0; i < G_N_ELEMENTS(FUNCTIONS); i++) {
        const char *after = *at;
        if (scan_word(&after, FUNCTIONS[i].name) && *after == '(') {
            *at = after;
            return &FUNCTIONS[i];
        }
    }
    return NULL;
}

bool
function_call(const Function *function, const GArray *arguments, double *value)
{
    const double *x = &g_array_index(arguments, double, 0);
    if (function->of_one && arguments->len == 1) {
        *value = function->of_one(x[0]);
    } else if (function->of_two && arguments->len == 2) {
        *value = function->of_two(x[0], x[1]);
    } else if (function->of_many) {
        *value = function->start;
        for (guint i = 0; i < arguments->len; i++)
            *value = function->of_many(*value, x[i]);
    } else {
        return false;
    }
    return true;
}
