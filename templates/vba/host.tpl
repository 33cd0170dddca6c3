[[>class-header.tpl]]
Attribute VB_Name = "I[[machine]]Host"
[[>class-options.tpl]]
<<<*it in machine.functions

[[it.help|comment]]
Public [[pack.procedure]] [[it]]([[pack.arguments]])[[?it.type]] As [[it.type]][[/]]
End [[pack.procedure]]
>>>
