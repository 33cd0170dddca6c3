<<<?machine.uses.divide-or-zero-int

private static int divide(int a, int b) {
    return b == 0 ? 0 : a / b;
}
>>>
<<<?machine.uses.divide-or-zero-float

private static double divide(double a, double b) {
    return b == 0.0 ? 0.0 : a / b;
}
>>>
<<<?machine.uses.remainder-or-zero

private static int remainder(int a, int b) {
    return b == 0 ? 0 : a % b;
}
>>>
