[[label|comment]]
[[note|comment]]
def [[state]]([[!init]][[!machine.native]]_[[/]][[/]]first)
<<<?init
    if first
        [[init]]
    end
>>>
<<<?state.call
    return if await_sub_flow(:[[state.call.key]])
    [[?wait]]return call_sub_flow(:[[state.call.key]]) if [[wait]][[/]]
<<<:
    [[interrupt]]
    [[update]]
    [[?wait]]return if [[wait]][[/]]
>>>
    [[postwait]]
    [[branch]]
    [[?state.returns]]leave_sub_flow[[/]]
    [[?state.ends]]end_machine[[/]]
end
