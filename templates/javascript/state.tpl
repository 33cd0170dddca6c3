[[label|comment]]
[[note|comment]]
<<<!state.acts
[[pack.private]][[state]]()[[pack.void]] {}
eof>>>
[[pack.private]][[state]]()[[pack.void]] {
<<<?init
    if ([[pack.my]]first) {
        [[init]]
    }
>>>
<<<?state.call
    if ([[pack.my]]awaitCall([[state.call.constant]])) return;
<<<?wait
    if ([[wait]]) {
        [[pack.my]]call([[state.call.constant]]);
        return;
    }
>>>
<<<:
    [[interrupt]]
    [[update]]
<<<?wait
    if ([[wait]]) return;
>>>
>>>
    [[postwait]]
    [[branch]]
    [[?state.returns]][[pack.my]]goBack();[[/]]
    [[?state.ends]][[pack.my]]finish();[[/]]
}
