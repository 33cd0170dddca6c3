<<<?machine.params
[[pack.readonly]]params[[?pack.typed]]: [[machine]]Params[[/]] = {
<<<*it in machine.params
    [[>value.tpl]]
>>>
};

>>>
<<<?machine.vars
[[pack.readonly]]vars[[?pack.typed]]: [[machine]]Vars[[/]] = {
<<<*it in machine.vars
    [[>value.tpl]]
>>>
};

>>>
[[>fields.tpl]]

[[>constructor.tpl]]

[[>interface.tpl]]
<<<*state in machine.states

[[>state.tpl]]
[[>state-helpers.tpl]]
>>>

[[>manager.tpl]]
