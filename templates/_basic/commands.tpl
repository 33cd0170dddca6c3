<<<*command in driver.commands
<<<?command.answer
next[[command.it.index]] = [[command.first]]
last[[command.it.index]] = [[command.last]]
>>>
[[?command.set]]m.[[command.target]] = [[command.value]][[/]]
[[?command.raise]]Call m.Raise([[pack.outside]][[command.it.constant]])[[/]]
[[?command.stop]]Call m.[[pack.stop-name]]()[[/]]
<<<?command.ticks
For i = 1 To [[command.count]]
    Call Record("tick")
    Call m.[[?command.tick]]Tick()[[:]]Advance([[command.value]])[[/]]
    If m.Stalled Then Call Record("stalled")
Next
>>>
[[?command.expect-state]]Call Record("expect" & ShowString(m.StateName))[[/]]
[[?command.expect-in]]Call Record("expect" & ShowBool(m.IsIn([[pack.outside]][[command.state.constant]])))[[/]]
[[?command.expect-done]]Call Record("expect" & ShowBool(m.Done))[[/]]
[[?command.expect-value]]Call Record("expect" & Show[[command.it.type.name|pascal]](m.[[command.target]]))[[/]]
>>>
Dim ending As String
ending = "end" & ShowString(m.StateName) & ShowBool(m.Done)
<<<*it in machine.vars
ending = ending & Show[[it.type.name|pascal]](m.Vars.[[it]])
>>>
Call Record(ending)
