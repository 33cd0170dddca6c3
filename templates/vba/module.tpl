Attribute VB_Name = "[[machine]]Module"
[[machine.notice|comment]]
Option Explicit

Public Enum [[machine]]State
<<<*state in machine.states
    [[state.constant]]
>>>
End Enum
<<<?machine.events

Public Enum [[machine]]Event
<<<*it in machine.events
    [[it.help|comment]]
    [[it.constant]]
>>>
End Enum
>>>

' The first tick enters the start state.
Public Function New[[machine]]([[?machine.functions]]ByVal host As [[pack.host-type]][[/]]) As [[machine]]
    Dim created As [[machine]]
    Set created = New [[machine]]
    [[?machine.functions]]Set created.Host = host[[/]]
    Set New[[machine]] = created
End Function
