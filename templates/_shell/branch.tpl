<<<*arm in state.branches
<<<?arm.condition
[[arm.condition.setup]]
[[pack.if]]
    [[>take-branch.tpl]]
    [[>spend-events.tpl]]
    [[!loop.last]][[pack.return]][[/]]
[[pack.end]]
<<<:
[[>take-branch.tpl]]
[[>spend-events.tpl]]
>>>
>>>
