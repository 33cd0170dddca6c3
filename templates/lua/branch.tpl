<<<*arrow in state.branches
<<<?loop.first
<<<!arrow.condition
[[>take-branch.tpl]]
[[>spend-events.tpl]]
eof>>>
if [[arrow.condition]] then
<<<:
else[[?arrow.condition]]if [[arrow.condition]] then[[/]]
>>>
    [[>take-branch.tpl]]
<<<?loop.last
<<<?loop.first
    [[>spend-events.tpl]]
end
eof>>>
>>>
>>>
<<<!state.always-branches
<<<?state.spent-events
else
    return
>>>
>>>
end
[[>spend-events.tpl]]
