<<<*event in machine.events
[[pack.spend]]
>>>
