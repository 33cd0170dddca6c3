[[>arithmetic.tpl]]
<<<?machine.uses.min-int


static func _mini(a: int, b: int) -> int:
    return b if b < a else a
>>>
<<<?machine.uses.min-float


static func _minf(a: float, b: float) -> float:
    return b if b < a else a
>>>
<<<?machine.uses.max-int


static func _maxi(a: int, b: int) -> int:
    return b if b > a else a
>>>
<<<?machine.uses.max-float


static func _maxf(a: float, b: float) -> float:
    return b if b > a else a
>>>
