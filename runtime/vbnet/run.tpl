Select Case [[pack.current]]
<<<*state in machine.states
    Case [[state.constant]] : [[state]](first)
>>>
End Select
