<<<?machine.uses.to-int-float

function toInt(a[[pack.number]])[[pack.number]] {
    return a | 0;
}
>>>
<<<?pack.has-quotient

// Rounds toward zero, and gives 0 if b is 0.
function quotient(a[[pack.number]], b[[pack.number]])[[pack.number]] {
    return (a / b) | 0;
}
>>>
<<<?pack.has-remainder

// Never -0, and 0 if b is 0.
function remainder(a[[pack.number]], b[[pack.number]])[[pack.number]] {
    return (a % b) | 0;
}
>>>
<<<?machine.uses.divide-or-zero-float

function divide(a[[pack.number]], b[[pack.number]])[[pack.number]] {
    return b === 0.0 ? 0.0 : a / b;
}
>>>
