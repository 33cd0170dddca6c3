<<<?pack.divides


static func _divide(a: int, b: int) -> int:
    [[pack.int-division]]
    return a / b if b != 0 else 0
>>>
<<<?machine.uses.divide-or-zero-float


static func _divide_floats(a: float, b: float) -> float:
    return a / b if b != 0.0 else 0.0
>>>
<<<?machine.uses.remainder-or-zero


static func _remainder(a: int, b: int) -> int:
    return a % b if b != 0 else 0
>>>
