@[[machine.notice|comment]]
@rem The actions and queries of driver.bat.
goto host_%1

:host_.entered
set "record=enter @kk<!arg.state!@kk>"
echo @kk !record!
exit /b 0
<<<*it in machine.actions

:host_[[it]]
set "record=do [[it.index]][[*arg in it.args]] [[>show.tpl]][[/]]"
echo @kk !record!
exit /b 0
>>>
<<<*it in machine.queries

:host_[[it]]
set "answer=!answer[[it.index]].%next[[it.index]]%!"
if !next[[it.index]]! LSS !last[[it.index]]! set /a "next[[it.index]]+=1"
set "record=ask [[it.index]][[*arg in it.args]] [[>show.tpl]][[/]] [[?it.type.string]]@kk<!answer!@kk>[[:]][[?it.type.bool]]!bool.%answer%![[:]]!answer![[/]][[/]]"
echo @kk !record!
exit /b 0
>>>
