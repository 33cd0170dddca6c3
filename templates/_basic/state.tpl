[[label|comment]]
[[note|comment]]
Private Sub [[state]]([[pack.by-value]]first As Boolean)
    [[>state-locals.tpl]]
<<<?init
    If first Then
        [[init]]
    End If
>>>
<<<?state.call
    If Awaits([[state.call.constant]]) Then [[pack.return]]
<<<?wait
    If [[wait]][[pack.then]]
        [[pack.call]]CallFlow([[state.call.constant]])
        [[pack.return]]
    End If
>>>
<<<:
    [[interrupt]]
    [[update]]
<<<?wait
<<<?machine.native
    If [[wait]][[pack.then]]
        [[pack.return]]
    End If
<<<:
    If [[wait]] Then [[pack.return]]
>>>
>>>
>>>
    [[postwait]]
    [[branch]]
    [[?state.returns]][[pack.call]]EndFlow[[pack.no-arguments]][[/]]
    [[?state.ends]][[pack.call]]Finish[[pack.no-arguments]][[/]]
End Sub
