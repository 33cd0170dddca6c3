<<<# A cell may hold nothing but comments, and a block needs a statement.
<<<?init
if first:
    [[init]]
    [[!init/(?m)^\s*[^#\s]/]]pass[[/]]
>>>
<<<?state.call
if [[pack.self]]_await([[state.call.constant]]):
    return
<<<?wait
if [[pack.wait]]:
    [[pack.self]]_call([[state.call.constant]])
    return
>>>
<<<:
[[interrupt]]
[[update]]
<<<?wait
if [[pack.wait]]:
    return
>>>
>>>
[[postwait]]
[[branch]]
[[?state.returns]][[pack.self]]_return()[[/]]
[[?state.ends]][[pack.self]]_finish()[[/]]
