[[label|comment]]
[[note|comment]]
states[[state.access]] = function(m)
<<<?init
    if m.first then
        [[init]]
    end
>>>
<<<?state.call
    if await(m, [[state.call.name|quote]]) then return end
<<<?wait
    if [[wait]] then
        call(m, [[state.call.name|quote]])
        return
    end
>>>
<<<:
    [[interrupt]]
    [[update]]
<<<?wait
    if [[wait]] then return end
>>>
>>>
    [[postwait]]
    [[branch]]
    [[?state.returns]]go_back(m)[[/]]
    [[?state.ends]]finish(m)[[/]]
end
