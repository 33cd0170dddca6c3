Private Sub TakeStep()
    Dim first As Boolean
<<<?machine.uses.branches
    If m_phase(m_top) = [[pack.phase]]Leaving Then
        [[?machine.uses.exits]][[pack.call]]Unwind(m_top)[[/]]
        [[pack.call]]Place(m_top, m_next(m_top))
    End If
>>>
    first = (m_phase(m_top) = [[pack.phase]]Fresh)
    m_phase(m_top) = [[pack.phase]]Running
    m_level = m_top
    m_again = False
    If first Then
        [[pack.observe]]
    End If
    [[>run.tpl]]
End Sub
<<<?machine.uses.background

' Runs a calling state's interrupts and `update`. An interrupt sets m_again.
Private Sub Watch([[pack.by-value]]level As [[pack.int]])
    m_level = level
    [[>watch.tpl]]
End Sub
>>>

' Makes a fresh frame of the state the top one, at this level.
Private Sub Place([[pack.by-value]]level As [[pack.int]], [[pack.by-value]]state As [[pack.state-type]])
    m_state(level) = state
    m_phase(level) = [[pack.phase]]Fresh
    [[?machine.uses.ticks]]m_ticks(level) = 0[[/]]
    [[?machine.uses.elapsed]]m_elapsed(level) = 0.0[[/]]
    [[?machine.uses.pauses]]m_pausedBy(level) = 0[[/]]
    [[?machine.uses.calls]]m_hasCalled(level) = False[[/]]
    m_top = level
    m_again = True
End Sub
<<<?machine.uses.exits

' Runs `exit` of each frame that has begun, from the top down to this level.
Private Sub Unwind([[pack.by-value]]level As [[pack.int]])
    For m_level = m_top To level Step -1
        If m_phase(m_level) <> [[pack.phase]]Fresh Then [[pack.call]]Leave(m_state(m_level))
    Next
End Sub
>>>

Private Sub Finish()
    [[?machine.uses.exits]][[pack.call]]Unwind(0)[[/]]
    m_state(0) = m_state(m_top)
    m_top = 0
    m_done = True
End Sub
<<<?machine.uses.calls

Private Sub CallFlow([[pack.by-value]]subFlow As [[pack.state-type]])
    m_hasCalled(m_top) = True
    [[pack.call]]Place(m_top + 1, subFlow)
End Sub

' Calls the sub-flow once. Returns False when the calling state may go on to its `wait`.
Private Function Awaits([[pack.by-value]]subFlow As [[pack.state-type]]) As Boolean
    If m_returned Then
        m_returned = False
    Else
        [[?machine.uses.background]][[pack.call]]Watch(m_top)[[/]]
        If Not (m_again [[pack.or]] m_hasCalled(m_top)) Then [[pack.call]]CallFlow(subFlow)
    End If
    Awaits = m_again
End Function
>>>
<<<?machine.uses.returns

Private Sub EndFlow()
    [[?machine.uses.pauses]]Dim i As [[pack.int]][[/]]
    m_top = m_top - 1
<<<?machine.uses.pauses
    If m_pausedBy(m_top) = m_top + 1 Then
        For i = 0 To m_top
            If m_pausedBy(i) = m_top + 1 Then m_pausedBy(i) = 0
        Next
        [[pack.return]]
    End If
>>>
    [[?machine.uses.calls]]m_returned = True[[/]]
    m_again = True
End Sub
>>>
<<<?machine.uses.pauses

' Takes an interrupt that holds the state, and all inside it, while a sub-flow runs.
Private Sub Pause([[pack.by-value]]subFlow As [[pack.state-type]])
    Dim i As [[pack.int]]
    [[pack.spend-all]]
    For i = m_level To m_top
        If m_pausedBy(i) = 0 Then m_pausedBy(i) = m_top + 1
    Next
    [[pack.call]]Place(m_top + 1, subFlow)
End Sub
>>>
<<<?machine.uses.jumps

' Takes an interrupt, leaving the state and all inside it.
Private Sub Jump([[pack.by-value]]target As [[pack.state-type]])
    Dim level As [[pack.int]]
    level = m_level
    [[pack.spend-all]]
    [[?machine.uses.exits]][[pack.call]]Unwind(level)[[/]]
    [[pack.call]]Place(level, target)
End Sub
>>>
<<<?machine.uses.branches

' Chooses a branch. Its target starts at the next step.
Private Sub Go([[pack.by-value]]target As [[pack.state-type]])
    m_next(m_top) = target
    m_phase(m_top) = [[pack.phase]]Leaving
End Sub
>>>
