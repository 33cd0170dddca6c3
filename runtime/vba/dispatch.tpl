<<<# A procedure holds 64 KB, and On...GoTo 255 labels, so each hundred states have their own.
' On...GoTo jumps at once, where Select Case would try each state in turn.
Private Sub Perform(ByVal job As Task, ByVal state As Long, ByVal first As Boolean)
<<<?machine.hundreds.count/^1$/
<<<*hundred in machine.hundreds
[[>hundred.tpl]]
>>>
End Sub
eof>>>
    On state \ 100 + 1 GoTo [[*hundred in machine.hundreds]][[!loop.first]], [[/]]At[[loop.index]][[/]]
<<<*hundred in machine.hundreds
At[[loop.index]]:
    Call Perform[[loop.index]](job, state Mod 100, first)
    [[!loop.last]]Exit Sub[[/]]
>>>
End Sub
<<<*hundred in machine.hundreds

Private Sub Perform[[loop.index]](ByVal job As Task, ByVal state As Long, ByVal first As Boolean)
[[>hundred.tpl]]
End Sub
>>>
