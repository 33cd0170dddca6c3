// The rest runs the states above.

[[?machine.uses.nested]][[>nested.tpl]][[:]][[>flat.tpl]][[/]]
<<<?machine.uses.same-tick-branches

[[pack.private]]goNow(target[[pack.number]])[[pack.void]] {
    [[>spend-all.tpl]]
    [[pack.my]]go(target);
    [[pack.my]]again = true;
}
>>>
<<<?machine.uses.exits

[[pack.private]]leave(state[[pack.number]])[[pack.void]] {
    switch (state) {
<<<*state in machine.states
<<<?exit
        case [[state.index]]:
            return [[pack.my]][[state.exit-function]]();
>>>
>>>
    }
}
>>>
<<<?machine.events

[[pack.private]]clearEvents()[[pack.void]] {
<<<*it in machine.events
    [[pack.my]]events.[[it]] = false;
>>>
}
>>>
