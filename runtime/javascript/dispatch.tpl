<<<# Engines make a jump table only of literal cases.
switch ([[?machine.uses.nested]]frame.[[:]][[pack.my]][[/]]state) {
<<<*state in machine.states
    case [[state.index]]:
        return [[pack.my]][[state]]();
>>>
}
