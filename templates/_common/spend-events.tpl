<<<*event in state.spent-events
[[pack.spend]]
>>>
