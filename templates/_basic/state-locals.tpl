<<<*it in init.locals
[[pack.declare]]
>>>
[[!state.call]][[>background-locals.tpl]][[/]]
<<<*it in postwait.locals
[[pack.declare]]
>>>
<<<*arm in state.branches
<<<*it in arm.do.locals
[[pack.declare]]
>>>
>>>
