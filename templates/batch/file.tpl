@[[machine.notice|comment]]
@echo off
<<<?note
rem
[[note|comment]]
>>>
<<<?machine.functions
rem
rem The host is called as HOST NAME INSTANCE for each of these. A query sets `answer`.
<<<*it in machine.functions
rem
rem   [[it]][[*arg in it.args]] arg.[[arg]][[/]][[?it.type]]: [[it.type]][[/]]
[[it.help|help]]
>>>
>>>

[[>interface.tpl]]
<<<*embed in machine.embeds

[[embed]]
>>>
<<<*state in machine.states

[[>state.tpl]]
[[>state-helpers.tpl]]
>>>

[[>manager.tpl]]
