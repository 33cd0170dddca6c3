case State of
<<<*state in machine.states
    [[state.constant]]: [[state]](First);
>>>
end;
