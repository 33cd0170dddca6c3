Attribute VB_Name = "Scripted_Run"
[[machine.notice|comment]]
' Plays the scenario of `karakuri run`. No generated module can have this name.
Option Explicit

Private m As [[machine]]
<<<*it in machine.queries
Private answers[[it.index]]() As [[it.type]]
Private next[[it.index]] As Long, last[[it.index]] As Long
>>>

Public Function ShowInt(ByVal value As Long) As String
    ShowInt = " " & CStr(value)
End Function

' In hexadecimal, since Basic prints no more than 15 decimal digits.
Public Function ShowFloat(ByVal value As Double) As String
    Dim rest As Double, digits As String, power As Long
    rest = Abs(value)
    Do While rest >= 16.0
        rest = rest / 16.0
        power = power + 4
    Loop
    Do While rest > 0.0 And rest < 1.0
        rest = rest * 16.0
        power = power - 4
    Loop
    Do
        digits = digits & Hex(Int(rest))
        rest = (rest - Int(rest)) * 16.0
        power = power - 4
    Loop While rest > 0.0
    ShowFloat = IIf(value < 0.0, " -0x", " 0x") & digits & "p" & CStr(power + 4)
End Function

Public Function ShowBool(ByVal value As Boolean) As String
    ShowBool = IIf(value, " true", " false")
End Function

Public Function ShowString(ByVal value As String) As String
    Dim i As Long, code As Long, room As Long, bytes As String, shown As String
    For i = 1 To Len(value)
        code = AscW(Mid(value, i, 1)) And 65535
        If code >= &HD800& And code < &HDC00& Then
            i = i + 1
            code = &H10000 + (code And 1023) * 1024 + (AscW(Mid(value, i, 1)) And 1023)
        End If
        ' UTF-8, from the last byte. Each further byte leaves the first one less room.
        bytes = ""
        room = 128
        Do While code >= room
            bytes = Hex(128 + code Mod 64) & bytes
            code = code \ 64
            room = IIf(room = 128, 32, room \ 2)
        Loop
        shown = shown & Right("0" & Hex(256 - 2 * room + code), 2) & bytes
    Next
    ShowString = " x" & shown
End Function

Public Sub Record(ByVal words As String)
    Debug.Print "@kk " & words
End Sub

Public Sub RecordEntry(ByVal state As Long)
    Call Record("enter" & ShowString(IIf(m.IsIn(state), m.StateName, "?")))
End Sub
<<<*it in machine.queries

Public Function Next_Answer[[it.index]]() As [[it.type]]
    Next_Answer[[it.index]] = answers[[it.index]](next[[it.index]])
    If next[[it.index]] < last[[it.index]] Then next[[it.index]] = next[[it.index]] + 1
End Function
>>>

Public Sub Main()
    Dim i As Long, scripted As Scripted_Host
<<<*query in driver.queries
    ReDim answers[[query.it.index]]([[query.answers.count]] - 1)
<<<*answer in query.answers
    answers[[query.it.index]]([[loop.index]]) = [[answer]]
>>>
>>>
    Set scripted = New Scripted_Host
    Set m = New[[machine]]([[?machine.functions]]scripted[[/]])
    Set m.Observer = scripted
    [[>commands.tpl]]
End Sub
