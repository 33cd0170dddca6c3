[[machine.notice|comment]]
' A scripted host for `karakuri run`. No generated type can have these names.

Option Infer On
Option Strict On

Imports Microsoft.VisualBasic
Imports Tested_Machine = [[*part in machine.namespace]][[part.declared]].[[/]][[machine.declared]]

Friend NotInheritable Class Scripted_Host
    Implements Tested_Machine.IHost

    Private Shared Function ShowInt(value As Integer) As String
        Return " " & value.ToString(System.Globalization.CultureInfo.InvariantCulture)
    End Function

    Private Shared Function ShowFloat(value As Double) As String
        Return " " & value.ToString("G17", System.Globalization.CultureInfo.InvariantCulture)
    End Function

    Private Shared Function ShowBool(value As Boolean) As String
        Return If(value, " true", " false")
    End Function

    Private Shared Function ShowString(value As String) As String
        Return " x" & System.BitConverter.ToString(System.Text.Encoding.UTF8.GetBytes(value)).Replace("-", "")
    End Function

    Private Shared Sub Record(text As String)
        System.Console.WriteLine("@kk " & text)
    End Sub
<<<*it in machine.actions

    Private Sub Action[[it.index]]([[pack.numbered-arguments]]) Implements Tested_Machine.IHost.[[it.declared]]
        Record("do [[it.index]]"[[pack.shown-arguments]])
    End Sub
>>>
<<<*query in driver.queries

    Private Shared ReadOnly answers[[query.it.index]] As [[query.it.type]]() = {[[query.answers]]}
    Private Shared next[[query.it.index]], last[[query.it.index]] As Integer
>>>
<<<*it in machine.queries

    Private Function Query[[it.index]]([[pack.numbered-arguments]]) As [[it.type]] Implements Tested_Machine.IHost.[[it.declared]]
        Dim answer As [[it.type]] = answers[[it.index]](next[[it.index]])
        If next[[it.index]] < last[[it.index]] Then next[[it.index]] += 1
        Record("ask [[it.index]]"[[pack.shown-arguments]] & Show[[it.type.name|pascal]](answer))
        Return answer
    End Function
>>>

    Public Shared Sub Main()
        Dim m As New Tested_Machine(New Scripted_Host())
        m.Observer = Sub(state) Record("enter" & ShowString(If(m.IsIn(state), m.StateName, "?")))
        [[>commands.tpl]]
    End Sub
End Class
