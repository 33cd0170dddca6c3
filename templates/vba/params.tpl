[[>class-header.tpl]]
Attribute VB_Name = "[[machine]]Params"
[[>class-options.tpl]]

<<<*it in machine.params
[[it.help|comment]]
Public [[it]] As [[it.type]]
>>>

Private Sub Class_Initialize()
<<<*it in machine.params
    [[it]] = [[it.value]]
>>>
End Sub
