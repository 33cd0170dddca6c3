[[>class-header.tpl]]
Attribute VB_Name = "[[machine]]"
[[>class-options.tpl]]
Option Compare Binary
<<<?note

[[note|comment]]
>>>

Public Host As [[pack.host-type]]
[[?machine.params]]Public Params As [[machine]]Params[[/]]
[[?machine.vars]]Public Vars As [[machine]]Vars[[/]]

' If set, its StateEntered(ByVal state As Long) is told each state that is entered.
Public Observer As Object

[[>fields.tpl]]
<<<*embed in machine.embeds

[[embed]]
>>>

[[>properties.tpl]]

[[>interface.tpl]]
<<<*state in machine.states

[[>state.tpl]]
[[>state-helpers.tpl]]
>>>

' The rest runs the states above.

[[>manager.tpl]]
