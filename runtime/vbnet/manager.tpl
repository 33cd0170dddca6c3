Private Shared ReadOnly s_stateNames As String() = {
<<<*state in machine.states
    [[name|pieces|joined]][[!loop.last]],[[/]]
>>>
}
<<<?machine.uses.nested
<<<?machine.uses.ticks

Private ReadOnly Property Ticks As Integer
    Get
        Return m_ticks(m_level)
    End Get
End Property
>>>
<<<?machine.uses.elapsed

Private ReadOnly Property Elapsed As Double
    Get
        Return m_elapsed(m_level)
    End Get
End Property
>>>
>>>

[[>manager.tpl]]
<<<?machine.uses.exits

Private Sub Leave(state As State)
    Select Case state
<<<*state in machine.states
        [[?exit]]Case [[state.constant]] : [[state.exit-function]]()[[/]]
>>>
    End Select
End Sub
>>>
