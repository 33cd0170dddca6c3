Public ReadOnly Property Host As IHost
[[?machine.params]]Public ReadOnly Property Params As New ParamValues()[[/]]
[[?machine.vars]]Public ReadOnly Property Vars As New VarValues()[[/]]

''' <summary>If set, this is told each state that is entered.</summary>
Public Property Observer As System.Action(Of State)

''' <summary>The first tick enters the start state.</summary>
Public Sub New([[?machine.functions]]host As IHost[[:]]Optional host As IHost = Nothing[[/]])
    Me.Host = host
    [[pack.current]] = [[machine.start.constant]]
End Sub

Public ReadOnly Property Done As Boolean
    Get
        Return m_done
    End Get
End Property

''' <summary>Whether the last tick was cut short after [[machine.max-steps]] steps.</summary>
Public ReadOnly Property Stalled As Boolean
    Get
        Return [[?machine.uses.steps]]m_stalled[[:]]False[[/]]
    End Get
End Property

Public ReadOnly Property StateName As String
    Get
        Return s_stateNames([[pack.current]])
    End Get
End Property
