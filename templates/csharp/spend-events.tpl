<<<*event in state.spent-events
UseUp(Event.[[event]]);
>>>
