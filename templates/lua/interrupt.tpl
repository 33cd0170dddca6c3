<<<*arrow in state.interrupts
if [[arrow.condition]] then
    [[arrow.label|comment]]
    [[arrow.do]]
<<<*event in arrow.spent-events
    m.events[[event.access]] = false
>>>
    [[pack.own]][[?arrow.pauses]]pause[[:]]jump[[/]](m, [[arrow.target.name|quote]])
    return
end
>>>
