<<<?state.background

private func [[state.background-function]]() {
    [[interrupt]]
    [[update]]
}
>>>
<<<?exit

private func [[state.exit-function]]() {
    [[exit]]
}
>>>
