<<<?note
''' <summary>
[[note|xml|doc]]
''' </summary>
>>>
Partial Public Class [[machine.declared]]
    Public Enum State
<<<*state in machine.states
        [[state.declared]]
>>>
    End Enum
<<<?machine.events

    Public Enum [Event]
<<<*it in machine.events
        [[>help.tpl]]
        [[it.declared]]
>>>
    End Enum
>>>

    Public Interface IHost
<<<*it in machine.functions
<<<!loop.first
<<<?it.help

>>>
>>>
        [[>help.tpl]]
        [[?it.type]]Function[[:]]Sub[[/]] [[it.declared]]([[pack.arguments]])[[?it.type]] As [[it.type]][[/]]
>>>
    End Interface
<<<?machine.params

    Public NotInheritable Class ParamValues
<<<*it in machine.params
        [[>value.tpl]]
>>>
    End Class
>>>
<<<?machine.vars

    Public NotInheritable Class VarValues
<<<*it in machine.vars
        [[>value.tpl]]
>>>
    End Class
>>>

    [[>properties.tpl]]

    [[>interface.tpl]]
<<<*embed in machine.embeds

    [[embed]]
>>>
<<<*state in machine.states

    [[>state.tpl]]
    [[>state-helpers.tpl]]
>>>

    ' The rest runs the states above.

    [[>fields.tpl]]

    [[>manager.tpl]]
End Class
