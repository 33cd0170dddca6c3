<<<?state.background

[[pack.private]][[state.background-function]]()[[pack.void]] {
    [[interrupt]]
    [[update]]
}
>>>
<<<?exit

[[pack.private]][[state.exit-function]]()[[pack.void]] {
    [[exit]]
}
>>>
