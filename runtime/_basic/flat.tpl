Private Sub TakeStep()
    Dim first As Boolean
    first = (m_phase <> [[pack.phase]]Running)
    [[?machine.uses.steps]]m_again = False[[/]]
    If first Then
<<<?machine.uses.branches
        If m_phase = [[pack.phase]]Leaving Then
            [[?machine.uses.exits]][[pack.call]]Leave(m_state)[[/]]
            m_state = m_next
        End If
>>>
        m_phase = [[pack.phase]]Running
        [[?machine.uses.ticks]]Ticks = 0[[/]]
        [[?machine.uses.elapsed]]Elapsed = 0.0[[/]]
        [[pack.observe]]
    End If
    [[>run.tpl]]
End Sub

Private Sub Finish()
    m_done = True
End Sub
<<<?machine.uses.jumps

' Takes an interrupt.
Private Sub Jump([[pack.by-value]]target As [[pack.state-type]])
    [[pack.spend-all]]
    [[?machine.uses.exits]][[pack.call]]Leave(m_state)[[/]]
    m_state = target
    m_phase = [[pack.phase]]Fresh
    m_again = True
End Sub
>>>
<<<?machine.uses.branches

' Chooses a branch. Its target starts at the next step.
Private Sub Go([[pack.by-value]]target As [[pack.state-type]])
    m_next = target
    m_phase = [[pack.phase]]Leaving
End Sub
>>>
