<<<*event in state.spent-events
m.events[[event.access]] = false
>>>
