[[label|comment]]
[[note|comment]]
void [[machine]]::[[state]]()
{
<<<?init
    if (first_) {
        [[init]]
    }
>>>
<<<?state.call
    if (await_flow([[state.call.constant]])) return;
<<<?wait
    if ([[wait]]) {
        call([[state.call.constant]]);
        return;
    }
>>>
<<<:
    [[interrupt]]
    [[update]]
    [[?wait]]if ([[wait]]) return;[[/]]
>>>
    [[postwait]]
    [[branch]]
    [[?state.returns]]return_from_flow();[[/]]
    [[?state.ends]]finish();[[/]]
}
