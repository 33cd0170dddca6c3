<<<*arrow in state.branches
<<<?loop.first
<<<!arrow.condition
[[>take-branch.tpl]]
[[>spend-events.tpl]]
eof>>>
if ([[arrow.condition]])
<<<:
else[[?arrow.condition]] if ([[arrow.condition]])[[/]]
>>>
{
    [[>take-branch.tpl]]
<<<?loop.last
<<<?loop.first
    [[>spend-events.tpl]]
}
eof>>>
>>>
}
>>>
<<<!state.always-branches
<<<?state.spent-events
else
{
    return;
}
>>>
>>>
[[>spend-events.tpl]]
