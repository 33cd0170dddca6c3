Private Sub Class_Initialize()
    [[?machine.params]]Set Params = New [[machine]]Params[[/]]
    [[?machine.vars]]Set Vars = New [[machine]]Vars[[/]]
<<<?machine.uses.nested
    ReDim m_state([[machine.frames]] - 1)
    [[?machine.uses.branches]]ReDim m_next([[machine.frames]] - 1)[[/]]
    ReDim m_phase([[machine.frames]] - 1)
    [[?machine.uses.ticks]]ReDim m_ticks([[machine.frames]] - 1)[[/]]
    [[?machine.uses.elapsed]]ReDim m_elapsed([[machine.frames]] - 1)[[/]]
    [[?machine.uses.pauses]]ReDim m_pausedBy([[machine.frames]] - 1)[[/]]
    [[?machine.uses.calls]]ReDim m_hasCalled([[machine.frames]] - 1)[[/]]
>>>
<<<?machine.events
    ReDim m_events([[machine.events.count]] - 1)
    ReDim m_raised([[machine.events.count]] - 1)
>>>
    [[pack.current]] = [[machine.start.constant]]
End Sub

Public Property Get Done() As Boolean
    Done = m_done
End Property

' Whether the last tick was cut short after [[machine.max-steps]] steps.
Public Property Get Stalled() As Boolean
    Stalled = [[?machine.uses.steps]]m_stalled[[:]]False[[/]]
End Property

Public Property Get StateName() As String
    Call Perform(TaskName, [[pack.current]], False)
    StateName = m_name
End Property
