[[label|comment]]
[[note|comment]]
:run_[[state]]
<<<?init
if !%1.first! NEQ 0 (
    [[init]]
    [[!init.acts]][[pack.nothing]][[/]]
)
>>>
<<<?state.call
call :await %1 [[state.call]]
if !%1.again! NEQ 0 exit /b 0
<<<:
[[interrupt]]
[[update]]
>>>
<<<?wait
[[wait.setup]]
if [[?wait/^%1\.[\w.]+$/]]![[wait]]! NEQ 0[[:]][[wait]][[?wait/^\d$/]] NEQ 0[[/]][[/]] [[?state.call]]([[:]]exit /b 0[[/]]
<<<?state.call
    call :call %1 [[state.call]]
    exit /b 0
)
>>>
>>>
[[postwait]]
[[branch]]
[[?state.returns]]goto return[[:]][[?state.ends]]goto finish[[:]]exit /b 0[[/]][[/]]
