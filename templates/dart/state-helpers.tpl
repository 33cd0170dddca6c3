<<<?state.background

void [[state.background-function]]() {
    [[interrupt]]
    [[update]]
}
>>>
<<<?exit

void [[state.exit-function]]() {
    [[exit]]
}
>>>
