<<<?machine.uses.divide-or-zero-int

private fun divide(a: Int, b: Int): Int = if (b == 0) 0 else a / b
>>>
<<<?machine.uses.divide-or-zero-float

private fun divide(a: Double, b: Double): Double = if (b == 0.0) 0.0 else a / b
>>>
<<<?machine.uses.remainder-or-zero

private fun remainder(a: Int, b: Int): Int = if (b == 0) 0 else a % b
>>>
