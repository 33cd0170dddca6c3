_RUNS: Final[dict[State, Callable[["[["]][[machine]], bool], None]]] = {
<<<*state in machine.states
    [[state.constant]]: [[machine]].[[state]],
>>>
}
<<<?machine.uses.background
_UPDATES: Final[dict[State, Callable[["[["]][[machine]]], None]]] = {
<<<*state in machine.states
    [[?state.background]][[state.constant]]: [[machine]].[[state.background-function]],[[/]]
>>>
}
>>>
<<<?machine.uses.exits
_EXITS: Final[dict[State, Callable[["[["]][[machine]]], None]]] = {
<<<*state in machine.states
    [[?exit]][[state.constant]]: [[machine]].[[state.exit-function]],[[/]]
>>>
}
>>>
