<<<?state.background

[[machine]]__update_[[state]]() {
    [[interrupt]]
    [[update]]
    return 0
}
>>>
<<<?exit

[[machine]]__exit_[[state]]() {
    [[exit]]
    return 0
}
>>>
