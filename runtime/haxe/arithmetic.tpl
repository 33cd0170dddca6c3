<<<?machine.uses.divide-or-zero-int

static function divideInt(a:Int, b:Int):Int {
    return b == 0 ? 0 : Std.int(a / b);
}
>>>
<<<?machine.uses.divide-or-zero-float

static function divide(a:Float, b:Float):Float {
    return b == 0.0 ? 0.0 : a / b;
}
>>>
<<<?machine.uses.remainder-or-zero

// The smallest Int % -1 traps on native platforms.
static function remainder(a:Int, b:Int):Int {
    return b == 0 || b == -1 ? 0 : a % b;
}
>>>
<<<?machine.uses.abs-int

static function absInt(a:Int):Int {
    return a < 0 ? -a : a;
}
>>>
<<<?machine.uses.min-int

static function minInt(a:Int, b:Int):Int {
    return a < b ? a : b;
}
>>>
<<<?machine.uses.max-int

static function maxInt(a:Int, b:Int):Int {
    return a > b ? a : b;
}
>>>
