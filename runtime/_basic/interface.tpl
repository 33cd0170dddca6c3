Public Function IsIn([[pack.by-value]]state As [[pack.state-type]]) As Boolean
<<<?machine.uses.nested
    Dim level As [[pack.int]]
    IsIn = False
    For level = 0 To m_top
        If m_state(level) = state Then IsIn = True
    Next
<<<:
    IsIn = (m_state = state)
>>>
End Function
<<<?machine.events

[[pack.summary]]The event is true during the next tick.[[pack.end-summary]]
Public Sub Raise([[pack.by-value]]e As [[pack.event-type]])
    m_raised(e) = True
End Sub
>>>

Public Sub Tick()
    [[pack.call]]Advance(0.0)
End Sub

[[pack.summary]]A tick that also adds dt to the time spent in each state.[[pack.end-summary]]
Public Sub Advance([[pack.by-value]]dt As Double)
    [[?pack.loops]]Dim i As [[pack.int]][[/]]
    If m_done Then [[pack.return]]
<<<?machine.events
    For i = 0 To [[machine.events.count]] - 1
        m_events(i) = m_raised(i)
        m_raised(i) = False
    Next
>>>
    [[?machine.uses.steps]]m_stalled = False[[/]]
    [[?machine.uses.calls]]m_returned = False[[/]]
<<<?machine.uses.nested
<<<?machine.uses.clocks
    For i = 0 To m_top
        If m_phase(i) <> [[pack.phase]]Fresh[[?machine.uses.pauses]] [[pack.and]] m_pausedBy(i) = 0[[/]] Then
            [[?machine.uses.ticks]]If m_ticks(i) < [[pack.largest-int]] Then m_ticks(i) = m_ticks(i) + 1[[/]]
            [[?machine.uses.elapsed]]m_elapsed(i) = m_elapsed(i) + dt[[/]]
        End If
    Next
>>>
<<<?machine.uses.background
    m_again = False
    For i = 0 To m_top - 1
        [[?machine.uses.pauses]]If m_pausedBy(i) = 0 Then [[/]][[pack.call]]Watch(i)
        If m_again Then Exit For
    Next
>>>
<<<:
    [[?machine.uses.ticks]]If Ticks < [[pack.largest-int]] Then Ticks = Ticks + 1[[/]]
    [[?machine.uses.elapsed]]Elapsed = Elapsed + dt[[/]]
>>>
<<<?machine.uses.steps
    For i = 1 To [[machine.max-steps]]
        [[pack.call]]TakeStep[[pack.no-arguments]]
        If Not m_again Then [[pack.return]]
    Next
    m_stalled = True
<<<:
    [[pack.call]]TakeStep[[pack.no-arguments]]
>>>
End Sub

[[pack.summary]]Leaves every active state, and ends the machine.[[pack.end-summary]]
Public Sub [[pack.stop-name]]()
    If m_done Then [[pack.return]]
    [[?machine.uses.steps]]m_stalled = False[[/]]
    [[?machine.events]][[pack.clear-events]][[/]]
<<<!machine.uses.nested
    [[?machine.uses.exits]]If m_phase <> [[pack.phase]]Fresh Then [[pack.call]]Leave(m_state)[[/]]
>>>
    [[pack.call]]Finish[[pack.no-arguments]]
End Sub
