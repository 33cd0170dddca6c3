<<<*it in init.locals
[[>local.tpl]]
>>>
[[!state.call]][[pack.background-locals]][[/]]
<<<*it in postwait.locals
[[>local.tpl]]
>>>
<<<*arm in state.branches
<<<*it in arm.do.locals
[[>local.tpl]]
>>>
>>>
