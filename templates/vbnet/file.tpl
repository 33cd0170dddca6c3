[[machine.notice|comment]]

Option Compare Binary
Option Explicit On
Option Strict On

Imports Microsoft.VisualBasic
[[imports]]

<<<?machine.namespace
Namespace [[*part in machine.namespace]][[!loop.first]].[[/]][[part.declared]][[/]]
    [[>class.tpl]]
End Namespace
<<<:
[[>class.tpl]]
>>>
