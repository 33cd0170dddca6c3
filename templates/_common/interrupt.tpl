<<<*arm in state.interrupts
[[pack.if]]
[[pack.open]]
    [[arm.label|comment]]
    [[arm.do]]
<<<*event in arm.spent-events
    [[pack.spend]]
>>>
    [[pack.jump]]
    [[pack.return]]
[[pack.end]]
>>>
