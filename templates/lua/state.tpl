[[label|comment]]
[[note|comment]]
[[pack.own]]states[[state.access]] = function([[?state.acts]]m[[/]])
<<<?init
    if m.first then
        [[init]]
    end
>>>
<<<?state.call
    if [[pack.own]]await(m, [[state.call.name|quote]]) then return end
<<<?wait
    if [[wait]] then
        [[pack.own]]call(m, [[state.call.name|quote]])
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
    [[?state.returns]][[pack.own]]go_back(m)[[/]]
    [[?state.ends]][[pack.own]]finish(m)[[/]]
end
