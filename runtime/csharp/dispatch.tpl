switch ([[?machine.uses.nested]]frames[top].State[[:]]current[[/]])
{
<<<*state in machine.states
    case [[state.constant]]: [[state]](first); break;
>>>
}
