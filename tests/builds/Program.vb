Module Program
    Sub Main()
        Dim machine As New Door()
        machine.Tick()
        System.Console.WriteLine(machine.Vars.Visits)
    End Sub
End Module
