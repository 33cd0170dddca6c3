[[label|comment]]
[[note|comment]]
<<<!state.acts
void [[state]]() {}
eof>>>
void [[state]]() {
<<<?init
    if (_first) {
        [[init]]
    }
>>>
<<<?state.call
    if (_awaitCall([[state.call.constant]])) return;
<<<?wait
    if ([[wait]]) {
        _call([[state.call.constant]]);
        return;
    }
>>>
<<<:
    [[interrupt]]
    [[update]]
<<<?wait
    if ([[wait]]) {
        return;
    }
>>>
>>>
    [[postwait]]
    [[branch]]
    [[?state.returns]]_goBack();[[/]]
    [[?state.ends]]_finish();[[/]]
}
