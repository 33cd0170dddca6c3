@[[machine.notice|comment]]
@rem Plays a scenario for `karakuri run`.
@echo off
setlocal EnableDelayedExpansion

rem Wine scans a variable's value again, so these characters travel as the records' escapes.
set "kk.bang=@kk21"
set "kk.quote=@kk22"
set "kk.caret=@kk5e"
set "kk.lf=@kk0a"

set "bool.0=false"
set "bool.1=true"
<<<*query in driver.queries
set /a "next[[query.it.index]]=0, last[[query.it.index]]=0"
<<<*answer in query.answers
set [[!query.it.type.string]]/a [[/]]"answer[[query.it.index]].[[loop.index]]=[[answer]]"
>>>
>>>
call machine.bat start m host.bat
set "m.observer=.entered"
<<<*command in driver.commands
[[?command.answer]]set /a "next[[command.it.index]]=[[command.first]], last[[command.it.index]]=[[command.last]]"[[/]]
[[?command.set]]set [[!command.it.type.string]]/a [[/]]"m.[[command.it.kind]].[[command.it]]=[[command.value]]"[[/]]
[[?command.raise]]call machine.bat raise m [[command.it.name]][[/]]
[[?command.stop]]call machine.bat stop m[[/]]
[[?command.ticks]]call play.bat [[command.count]][[/]]
<<<?command.expect-state
call machine.bat state_name m
set "record=@kk<!answer!@kk>"
>>>
<<<?command.expect-in
call machine.bat is_in m [[command.state.name]]
set "record=!bool.%answer%!"
>>>
<<<?command.expect-done
call machine.bat done m
set "record=!bool.%answer%!"
>>>
<<<?command.expect-value
set "record=[[?command.it.type.string]]@kk<[[/]]![[?command.it.type.bool]]bool.%[[/]]m.[[command.it.kind]].[[command.it]][[?command.it.type.bool]]%[[/]]![[?command.it.type.string]]@kk>[[/]]"
>>>
[[?command.expects]]echo @kk expect !record![[/]]
>>>
call machine.bat state_name m
set "record=@kk<!answer!@kk> !bool.%m.done%!"
<<<*var in machine.vars
set "record=!record! ![[?var.type.bool]]bool.%m.var.[[var]]%[[:]]m.var.[[var]][[/]]!"
>>>
echo @kk end !record!
exit /b 0
