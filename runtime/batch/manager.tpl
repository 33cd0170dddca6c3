rem The rest is called by the states above.
<<<?machine.uses.nested

[[>nested.tpl]]
<<<:

:finish
set "%1.done=1"
exit /b 0
<<<?machine.uses.jumps

rem Takes an interrupt.
:jump
[[>spend-all.tpl]]
[[?machine.uses.exits]]call :leave %1 !%1.state![[/]]
goto place
>>>
>>>
<<<?machine.uses.exits

:leave
<<<*state in machine.states
[[?exit]]if "%2"=="[[state]]" goto exit_[[state]][[/]]
>>>
exit /b 0
>>>
