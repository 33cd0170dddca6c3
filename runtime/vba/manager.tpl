[[>manager.tpl]]
<<<?machine.events

' In LibreOffice, Erase would take the array's size too.
Private Sub ClearEvents()
    Dim i As Long
    For i = 0 To UBound(m_events)
        m_events(i) = False
    Next
End Sub
>>>
<<<?machine.uses.exits

Private Sub Leave(ByVal state As Long)
    Call Perform(TaskExit, state, False)
End Sub
>>>
<<<?machine.uses.nested
<<<?machine.uses.ticks

Private Property Get Ticks() As Long
    Ticks = m_ticks(m_level)
End Property
>>>
<<<?machine.uses.elapsed

Private Property Get Elapsed() As Double
    Elapsed = m_elapsed(m_level)
End Property
>>>
>>>
<<<?machine.uses.min-int

Private Function MinLong(ByVal a As Long, ByVal b As Long) As Long
    If b < a Then MinLong = b Else MinLong = a
End Function
>>>
<<<?machine.uses.max-int

Private Function MaxLong(ByVal a As Long, ByVal b As Long) As Long
    If b > a Then MaxLong = b Else MaxLong = a
End Function
>>>
<<<?machine.uses.min-float

Private Function MinDouble(ByVal a As Double, ByVal b As Double) As Double
    If b < a Then MinDouble = b Else MinDouble = a
End Function
>>>
<<<?machine.uses.max-float

Private Function MaxDouble(ByVal a As Double, ByVal b As Double) As Double
    If b > a Then MaxDouble = b Else MaxDouble = a
End Function
>>>

[[>dispatch.tpl]]
