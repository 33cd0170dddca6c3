[[>class-header.tpl]]
Attribute VB_Name = "Scripted_Host"
[[>class-options.tpl]]
[[?machine.functions]]Implements [[pack.host-type]][[/]]

Public Sub StateEntered(ByVal state As Long)
    Call Scripted_Run.RecordEntry(state)
End Sub
<<<*it in machine.actions

Private Sub [[pack.host-type]]_[[it]]([[pack.numbered-arguments]])
    Call Scripted_Run.Record("do [[it.index]]"[[pack.shown-arguments]])
End Sub
>>>
<<<*it in machine.queries

Private Function [[pack.host-type]]_[[it]]([[pack.numbered-arguments]]) As [[it.type]]
    Dim answer As [[it.type]]
    answer = Scripted_Run.Next_Answer[[it.index]]()
    Call Scripted_Run.Record("ask [[it.index]]"[[pack.shown-arguments]] & Show[[it.type.name|pascal]](answer))
    [[pack.host-type]]_[[it]] = answer
End Function
>>>
