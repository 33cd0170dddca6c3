<<<*helper in state.helpers

[[pack.method]] [[helper]]() bool {
    [[helper.body]]
    return [[helper.condition]]
}
>>>
<<<?state.background

[[pack.method]] [[state.background-function]]() {
    [[interrupt]]
    [[update]]
}
>>>
<<<?exit

[[pack.method]] [[state.exit-function]]() {
    [[exit]]
}
>>>
