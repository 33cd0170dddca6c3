<<<*arm in state.interrupts
<<<*it in arm.do.locals
[[>local.tpl]]
>>>
>>>
<<<*it in update.locals
[[>local.tpl]]
>>>
