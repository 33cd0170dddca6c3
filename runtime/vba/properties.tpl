Private Sub Class_Initialize()
    [[?machine.params]]Set Params = New [[machine]]Params[[/]]
    [[?machine.vars]]Set Vars = New [[machine]]Vars[[/]]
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
