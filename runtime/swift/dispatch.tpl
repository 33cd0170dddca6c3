switch state {
<<<*state in machine.states
case .[[state.case]]: [[state]](first: first)
>>>
}
