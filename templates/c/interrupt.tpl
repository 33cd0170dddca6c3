<<<*arrow in state.interrupts
if ([[arrow.condition]]) {
    [[arrow.label|comment]]
    [[arrow.do]]
<<<*event in arrow.spent-events
    m->events[[[event]]] = false;
>>>
    [[machine.prefix]]_[[?arrow.pauses]]pause[[:]]jump[[/]](m, [[arrow.target.constant]]);
    return;
}
>>>
