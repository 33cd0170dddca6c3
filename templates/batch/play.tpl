@[[machine.notice|comment]]
@rem Ticks as often as its argument says. Wine would let a `for` variable leak into the machine.
set "ticks_left=%1"
:next
if !ticks_left! EQU 0 exit /b 0
set /a "ticks_left-=1"
echo @kk tick
call machine.bat tick m
if !m.stalled! NEQ 0 echo @kk stalled
goto next
