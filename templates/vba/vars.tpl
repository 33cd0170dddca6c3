[[>class-header.tpl]]
Attribute VB_Name = "[[machine]]Vars"
[[>class-options.tpl]]

<<<*it in machine.vars
[[it.help|comment]]
Public [[it]] As [[it.type]]
>>>

Private Sub Class_Initialize()
<<<*it in machine.vars
    [[it]] = [[it.value]]
>>>
End Sub
