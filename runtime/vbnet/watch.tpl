Select Case m_state(level)
<<<*state in machine.states
    [[?state.background]]Case [[state.constant]] : [[state.background-function]]()[[/]]
>>>
End Select
