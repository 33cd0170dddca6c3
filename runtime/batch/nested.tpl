:finish
[[?machine.uses.exits]]call :unwind %1 0[[/]]
call :keep_only %1 !%1.top!
set "%1.done=1"
exit /b 0

:keep_only
set "%1.state.0=!%1.state.%2!"
set "%1.top=0"
exit /b 0
<<<?machine.uses.calls

rem Calls the sub-flow once. Sets `again` unless the calling state may go on to its `wait`.
:await
if !%1.returned! NEQ 0 (
    set "%1.returned=0"
    exit /b 0
)
<<<?machine.uses.background
call :watch %1 !%1.top!
if !%1.again! NEQ 0 exit /b 0
>>>
set /a "kk.has_called=%1.has_called.!%1.top!"
if !kk.has_called! NEQ 0 exit /b 0

:call
set /a "%1.has_called.!%1.top!=1, kk.level=%1.top + 1"
call :place %1 %2 !kk.level!
exit /b 0
>>>
<<<?machine.uses.returns

:return
set /a "kk.level=%1.top, %1.top-=1"
<<<?machine.uses.pauses
set /a "kk.paused_by=%1.paused_by.!%1.top!"
if !kk.paused_by! EQU !kk.level! goto resume
>>>
set /a "[[?machine.uses.calls]]%1.returned=1, [[/]]%1.again=1"
exit /b 0
<<<?machine.uses.pauses

:resume
set /a "kk.top=%1.top"
for /l %%i in (0,1,%kk.top%) do call :pass_hold %1 %%i !kk.level! 0
exit /b 0
>>>
>>>
<<<?machine.uses.pauses

rem Takes an interrupt that holds the state, and all inside it, while a sub-flow runs.
:pause
[[>spend-all.tpl]]
set /a "kk.from=%1.level, kk.top=%1.top, kk.level=kk.top + 1"
for /l %%i in (%kk.from%,1,%kk.top%) do call :pass_hold %1 %%i 0 !kk.level!
call :place %1 %2 !kk.level!
exit /b 0

rem Takes a frame's level, and two of sub-flows: if the first holds it, the second does instead.
:pass_hold
if !%1.paused_by.%2! EQU %3 set "%1.paused_by.%2=%4"
exit /b 0
>>>
<<<?machine.uses.jumps

rem Takes an interrupt, leaving the state and all inside it.
:jump
[[>spend-all.tpl]]
[[?machine.uses.exits]]call :unwind %1 !%1.level![[/]]
call :place %1 %2 !%1.level!
exit /b 0
>>>
<<<?machine.uses.background

rem Runs the interrupts and `update` of the calling state at a level. An interrupt sets `again`.
:watch
if !%1.again! NEQ 0 exit /b 0
[[?machine.uses.pauses]]if !%1.paused_by.%2! NEQ 0 exit /b 0[[/]]
set /a "%1.level=%2[[?machine.uses.ticks]], %1.ticks=%1.ticks.%2[[/]]"
<<<*state in machine.states
[[?state.background]]if "!%1.state.%2!"=="[[state]]" goto update_[[state]][[/]]
>>>
exit /b 0
>>>
<<<?machine.uses.exits

rem Runs `exit` of each frame that has begun, from the top down to a level.
:unwind
set /a "kk.top=%1.top"
for /l %%i in (%kk.top%,-1,%2) do call :leave_frame %1 %%i
exit /b 0

:leave_frame
[[?machine.uses.ticks]]set "%1.ticks=!%1.ticks.%2!"[[/]]
if !%1.fresh.%2! EQU 0 call :leave %1 !%1.state.%2!
exit /b 0
>>>
