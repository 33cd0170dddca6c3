<<<*arm in state.interrupts
[[arm.condition.setup]]
[[pack.if]]
    [[arm.label|comment]]
    [[arm.do]]
<<<*event in arm.spent-events
    [[pack.spend]]
>>>
    [[pack.jump]]
    [[pack.return]]
[[pack.end]]
>>>
