' Runs the compiler in each folder that is named, as its compiler.arguments says.
Option Infer On
Option Strict On

Imports System
Imports System.IO
Imports System.Linq

Friend Module Batch
    Public Sub Main(folders As String())
        For Each folder In folders
            Directory.SetCurrentDirectory(folder)
            Dim words = File.ReadAllLines("compiler.arguments")
            Using log As New StreamWriter("batch.log")
                Console.SetOut(log)
                Dim compiler = Reflection.Assembly.LoadFrom(words(0)).EntryPoint
                Dim status = compiler.Invoke(Nothing, New Object() {words.Skip(1).ToArray()})
                File.WriteAllText("batch.status", status.ToString())
            End Using
        Next
    End Sub
End Module
