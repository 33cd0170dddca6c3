<<<*arrow in state.interrupts
if ([[arrow.condition]])
{
    [[arrow.label|comment]]
    [[arrow.do]]
<<<*event in arrow.spent-events
    UseUp(Event.[[event]]);
>>>
    [[?arrow.pauses]]Pause[[:]]Jump[[/]]([[arrow.target.constant]]);
    return;
}
>>>
