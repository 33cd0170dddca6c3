<<<?machine.uses.nested
rem Runs the top frame, whose level is the second argument.
:step
<<<?machine.uses.branches
if defined %1.next.%2 (
    [[?machine.uses.exits]]call :unwind %1 %2[[/]]
    call :place %1 !%1.next.%2! %2
)
>>>
set /a "%1.first=%1.fresh.%2, %1.fresh.%2=0, %1.again=0, %1.level=%2[[?machine.uses.ticks]], %1.ticks=%1.ticks.%2[[/]]"
if !%1.first! NEQ 0 if defined %1.observer call :observe %1 !%1.state.%2!
goto run_!%1.state.%2!

<<<?machine.uses.ticks
:count
if !%1.fresh.%2! NEQ 0 exit /b 0
[[?machine.uses.pauses]]if !%1.paused_by.%2! NEQ 0 exit /b 0[[/]]
if !%1.ticks.%2! LSS 2147483647 set /a "%1.ticks.%2+=1"
exit /b 0

>>>
rem Makes a fresh frame of a state the top one, at a level.
:place
set "%1.state.%3=%2"
[[?machine.uses.branches]]set "%1.next.%3="[[/]]
set /a "%1.top=%3, %1.fresh.%3=1, %1.again=1[[?machine.uses.ticks]], %1.ticks.%3=0[[/]][[?machine.uses.calls]], %1.has_called.%3=0[[/]][[?machine.uses.pauses]], %1.paused_by.%3=0[[/]]"
exit /b 0
<<<:
:step
<<<?machine.uses.branches
if defined %1.next (
    [[?machine.uses.exits]]call :leave %1 !%1.state![[/]]
    call :place %1 !%1.next!
)
>>>
set /a "%1.first=%1.fresh, %1.fresh=0, %1.again=0"
if !%1.first! NEQ 0 if defined %1.observer call :observe %1 !%1.state!
goto run_!%1.state!

:place
set "%1.state=%2"
[[?machine.uses.branches]]set "%1.next="[[/]]
set /a "%1.fresh=1, %1.again=1[[?machine.uses.ticks]], %1.ticks=0[[/]]"
exit /b 0
>>>

:observe
call :name %2
set "arg.state=!answer!"
[[pack.host]] !%1.observer! %1
exit /b 0
