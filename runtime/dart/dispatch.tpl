switch ([[?machine.uses.nested]]frame.state[[:]]_state[[/]]) {
<<<*state in machine.states
    case [[state.constant]]:
        [[state]]();
>>>
}
