<<<*arm in state.interrupts
<<<*it in arm.do.locals
[[pack.declare]]
>>>
>>>
<<<*it in update.locals
[[pack.declare]]
>>>
