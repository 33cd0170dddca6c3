<<<?machine.uses.abs-int

static int32_t [[machine.prefix]]_abs(int32_t a)
{
    return a < 0 ? -a : a;
}
>>>
<<<?machine.uses.abs-float

static double [[machine.prefix]]_fabs(double a)
{
    return a < 0.0 ? -a : a;
}
>>>
<<<?machine.uses.min-int

static int32_t [[machine.prefix]]_min(int32_t a, int32_t b)
{
    return a < b ? a : b;
}
>>>
<<<?machine.uses.min-float

static double [[machine.prefix]]_fmin(double a, double b)
{
    return a < b ? a : b;
}
>>>
<<<?machine.uses.max-int

static int32_t [[machine.prefix]]_max(int32_t a, int32_t b)
{
    return a > b ? a : b;
}
>>>
<<<?machine.uses.max-float

static double [[machine.prefix]]_fmax(double a, double b)
{
    return a > b ? a : b;
}
>>>
<<<?machine.uses.divide-or-zero-int

static int32_t [[machine.prefix]]_div(int32_t a, int32_t b)
{
    return b == 0 ? 0 : a / b;
}
>>>
<<<?machine.uses.divide-or-zero-float

static double [[machine.prefix]]_fdiv(double a, double b)
{
    return b == 0.0 ? 0.0 : a / b;
}
>>>
<<<?machine.uses.remainder-or-zero

// INT32_MIN % -1 would trap.
static int32_t [[machine.prefix]]_mod(int32_t a, int32_t b)
{
    return b == 0 || b == -1 ? 0 : a % b;
}
>>>
