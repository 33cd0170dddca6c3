<<<# These are methods, so that several machines can share a package.
<<<?machine.uses.abs-int

func (*[[machine]]) absInt(a int32) int32 {
    if a < 0 {
        return -a
    }
    return a
}
>>>
<<<?machine.uses.abs-float

func (*[[machine]]) absFloat(a float64) float64 {
    if a < 0 {
        return -a
    }
    return a
}
>>>
<<<?machine.uses.min-int

func (*[[machine]]) minInt(a, b int32) int32 {
    if b < a {
        return b
    }
    return a
}
>>>
<<<?machine.uses.min-float

func (*[[machine]]) minFloat(a, b float64) float64 {
    if b < a {
        return b
    }
    return a
}
>>>
<<<?machine.uses.max-int

func (*[[machine]]) maxInt(a, b int32) int32 {
    if b > a {
        return b
    }
    return a
}
>>>
<<<?machine.uses.max-float

func (*[[machine]]) maxFloat(a, b float64) float64 {
    if b > a {
        return b
    }
    return a
}
>>>
<<<?machine.uses.divide-or-zero-int

func (*[[machine]]) divideInt(a, b int32) int32 {
    if b == 0 {
        return 0
    }
    return a / b
}
>>>
<<<?machine.uses.divide-or-zero-float

func (*[[machine]]) divideFloat(a, b float64) float64 {
    if b == 0 {
        return 0
    }
    return a / b
}
>>>
<<<?machine.uses.remainder-or-zero

func (*[[machine]]) remainder(a, b int32) int32 {
    if b == 0 {
        return 0
    }
    return a % b
}
>>>
<<<?machine.uses.oddities

// asDrawn keeps go vet from refusing a test that repeats or contradicts another.
func (*[[machine]]) asDrawn(holds bool) bool {
    return holds
}
>>>
