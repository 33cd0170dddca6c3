[[label|comment]]
[[note|comment]]
private void [[state]](bool first)
{
<<<?init
    if (first)
    {
        [[init]]
    }
>>>
<<<?state.call
    if (Await([[state.call.constant]])) return;
<<<?wait
    if ([[wait]])
    {
        Call([[state.call.constant]]);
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
    [[?state.returns]]Return();[[/]]
    [[?state.ends]]Finish();[[/]]
}
