[[>interface.tpl]]
<<<*embed in machine.embeds

[[embed]]
>>>
<<<*state in machine.states

[[>state.tpl]]
[[>state-helpers.tpl]]
>>>

[[>manager.tpl]]
