<<<?state.background

[[pack.def]] [[state.background-function]]()[[pack.body]]
    [[interrupt]]
    [[update]]
}
>>>
<<<?exit

[[pack.def]] [[state.exit-function]]()[[pack.body]]
    [[exit]]
}
>>>
