if not "!!"=="" (
    echo [[machine]]: the caller must first run: setlocal EnableDelayedExpansion 1>&2
    exit /b 1
)
set "kk.command=%~1"
shift
rem From here on, the first argument is the instance.
if "%~1"=="" set "kk.command="
if "!kk.command!"=="start" goto start
if not defined %1.done set "kk.command="
if "!kk.command!"=="tick" goto tick
[[?machine.events]]if "!kk.command!"=="raise" goto raise[[/]]
if "!kk.command!"=="stop" goto stop
if "!kk.command!"=="done" goto done
if "!kk.command!"=="stalled" goto stalled
if "!kk.command!"=="state_name" goto state_name
if "!kk.command!"=="is_in" goto is_in
echo [[machine]]: expected start INSTANCE HOST, and after it tick,[[?machine.events]] raise,[[/]] stop, done, stalled, state_name or is_in, each with the INSTANCE 1>&2
exit /b 1

rem Makes the instance, or starts it again. The first tick enters the start state.
:start
if not defined kk.lf call :define_characters
set "%1.host=%~f2"
set "%1.observer="
<<<*it in machine.params
[[>first-value.tpl]]
>>>
<<<*it in machine.vars
[[>first-value.tpl]]
>>>
<<<*it in machine.events
set /a "%1.event.[[it]]=0, %1.raised.[[it]]=0"
>>>
set /a "%1.done=0, %1.stalled=0"
call :place %1 [[machine.start]][[?machine.uses.nested]] 0[[/]]
exit /b 0

rem Strings take from these variables what cmd would act on. The blank line is part of kk.lf.
:define_characters
set "kk.bang=^!"
set "kk.caret=^"
set kk.quote=^"
(set kk.lf=^

)
exit /b 0
<<<?machine.events

rem The event is true during the next tick.
:raise
<<<*it in machine.events
[[it.help|comment]]
if "%~2"=="[[it.name]]" (set "%1.raised.[[it]]=1" & exit /b 0)
>>>
echo [[machine]]: no event is named "%~2" 1>&2
exit /b 1
>>>

rem Leaves every active state, and ends the machine.
:stop
if !%1.done! NEQ 0 exit /b 0
set "%1.stalled=0"
[[>clear-events.tpl]]
<<<!machine.uses.nested
[[?machine.uses.exits]]if !%1.fresh! EQU 0 call :leave %1 !%1.state![[/]]
>>>
goto finish

:done
set "answer=!%1.done!"
exit /b 0

rem Whether the last tick was cut short after [[machine.max-steps]] steps.
:stalled
set "answer=!%1.stalled!"
exit /b 0

:is_in
set "kk.found=0"
<<<?machine.uses.nested
set /a "kk.top=%1.top"
for /l %%i in (0,1,%kk.top%) do call :compare_name %1 "%~2" %%i
<<<:
call :name !%1.state!
if "!answer!"=="%~2" set "kk.found=1"
>>>
set "answer=!kk.found!"
exit /b 0
<<<?machine.uses.nested

:compare_name
call :name !%1.state.%3!
if "!answer!"=="%~2" set "kk.found=1"
exit /b 0
>>>

:state_name
<<<?machine.uses.nested
call :name_at %1 !%1.top!
exit /b 0

:name_at
call :name !%1.state.%2!
<<<:
call :name !%1.state!
>>>
exit /b 0

:tick
if !%1.done! NEQ 0 exit /b 0
<<<*it in machine.events
set /a "%1.event.[[it]]=%1.raised.[[it]], %1.raised.[[it]]=0"
>>>
[[?machine.uses.steps]]set "%1.stalled=0"[[/]]
<<<?machine.uses.nested
[[?machine.uses.calls]]set "%1.returned=0"[[/]]
<<<?machine.uses.ticks
set /a "kk.top=%1.top"
for /l %%i in (0,1,%kk.top%) do call :count %1 %%i
>>>
<<<?machine.uses.background
set /a "%1.again=0, kk.level=%1.top - 1"
for /l %%i in (0,1,%kk.level%) do call :watch %1 %%i
>>>
<<<:
[[?machine.uses.ticks]]if !%1.fresh! EQU 0 if !%1.ticks! LSS 2147483647 set /a "%1.ticks+=1"[[/]]
>>>
<<<?machine.uses.steps
set "%1.steps=0"
:next_step
call :step %1[[?machine.uses.nested]] !%1.top![[/]]
if !%1.again! EQU 0 exit /b 0
set /a "%1.steps+=1"
if !%1.steps! LSS [[machine.max-steps]] goto next_step
set "%1.stalled=1"
exit /b 0

<<<:

>>>
[[>step.tpl]]

rem Puts in `answer` the name of a state, given the word in its labels.
:name
set "answer=%1"
<<<*state in machine.states
[[?state.renamed]]if "%1"=="[[state]]" set "answer=[[name]]"[[/]]
>>>
exit /b 0
