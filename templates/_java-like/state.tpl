[[label|comment]]
[[note|comment]]
[[pack.def]] [[state]]()[[pack.body]]
<<<?init
    if (first) {
        [[init]]
    }
>>>
<<<?state.call
    if (awaitFlow([[state.call.constant]])) [[pack.return]]
<<<?wait
    if ([[wait]]) {
        callFlow([[state.call.constant]])[[pack.stop]]
        [[pack.return]]
    }
>>>
<<<:
    [[interrupt]]
    [[update]]
<<<?wait
    if ([[wait]]) [[pack.return]]
>>>
>>>
    [[postwait]]
    [[branch]]
    [[?state.returns]]endFlow()[[pack.stop]][[/]]
    [[?state.ends]]finish()[[pack.stop]][[/]]
}
