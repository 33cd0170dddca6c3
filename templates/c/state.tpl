[[label|comment]]
[[note|comment]]
static void [[state]]([[machine]] *m)
{
<<<!state.uses-instance
    (void)m;
>>>
<<<?init
    if (m->first) {
        [[init]]
    }
>>>
<<<?state.call
    if ([[machine.prefix]]_await(m, [[state.call.constant]])) return;
<<<?wait
    if ([[wait]]) {
        [[machine.prefix]]_call(m, [[state.call.constant]]);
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
<<<?state.returns
    [[machine.prefix]]_return(m);
>>>
<<<?state.ends
    [[machine.prefix]]_finish(m);
>>>
}
