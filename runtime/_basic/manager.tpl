[[?machine.uses.nested]][[>nested.tpl]][[:]][[>flat.tpl]][[/]]
<<<?machine.uses.same-tick-branches

Private Sub GoNow([[pack.by-value]]target As [[pack.state-type]])
    [[pack.spend-all]]
    [[pack.call]]Go(target)
    m_again = True
End Sub
>>>
<<<?machine.events

Private Function Heard([[pack.by-value]]e As [[pack.event-type]]) As Boolean
    Heard = m_events(e)
End Function
<<<?machine.uses.steps

Private Sub UseUp([[pack.by-value]]e As [[pack.event-type]])
    m_events(e) = False
End Sub
>>>
>>>
<<<?machine.uses.divide-or-zero-int

Private Function Quotient([[pack.by-value]]a As [[pack.int]], [[pack.by-value]]b As [[pack.int]]) As [[pack.int]]
    If b = 0 Then Quotient = 0 Else Quotient = a \ b
End Function
>>>
<<<?machine.uses.divide-or-zero-float

Private Function Ratio([[pack.by-value]]a As Double, [[pack.by-value]]b As Double) As Double
    If b = 0.0 Then Ratio = 0.0 Else Ratio = a / b
End Function
>>>
<<<?machine.uses.remainder-or-zero

' The smallest int Mod -1 would overflow.
Private Function Remainder([[pack.by-value]]a As [[pack.int]], [[pack.by-value]]b As [[pack.int]]) As [[pack.int]]
    If b = 0 [[pack.or]] b = -1 Then Remainder = 0 Else Remainder = a Mod b
End Function
>>>
