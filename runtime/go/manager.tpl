// The rest runs the states above.

[[?machine.uses.nested]][[>nested.tpl]][[:]][[>flat.tpl]][[/]]
<<<?machine.uses.same-tick-branches

[[pack.method]] chooseNow(target [[machine]]State) {
    [[>spend-all.tpl]]
    m.choose(target)
    m.again = true
}
>>>
<<<?machine.uses.exits

[[pack.method]] leave(state [[machine]]State) {
    switch state {
<<<*state in machine.states
<<<?exit
    case [[state.constant]]:
        m.[[state.exit-function]]()
>>>
>>>
    }
}
>>>

// String returns the state's name as it was drawn.
func (s [[machine]]State) String() string {
    switch s {
<<<*state in machine.states
    case [[state.constant]]:
        return [[name|quote]]
>>>
    }
    return ""
}
