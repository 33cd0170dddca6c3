<<<?state.background

Private Sub [[state.background-function]]()
    [[>background-locals.tpl]]
    [[interrupt]]
    [[update]]
End Sub
>>>
<<<?exit

Private Sub [[state.exit-function]]()
<<<*it in exit.locals
    [[pack.declare]]
>>>
    [[exit]]
End Sub
>>>
