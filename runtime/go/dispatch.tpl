switch [[?machine.uses.nested]]frame[[:]]m[[/]].state {
<<<*state in machine.states
case [[state.constant]]:
    m.[[state]](first)
>>>
}
