[[machine.notice|comment]]
<<<?note
--
[[note|comment]]
>>>
<<<?machine.functions
--
-- The host that is given to [[machine]].new() provides these methods:
<<<*it in machine.functions
--
--   [[it.key]]([[it.args]])[[?it.type]] -> [[it.type]][[/]]
[[it.help|help]]
>>>
>>>

local [[machine]] = {}
[[machine]].__index = [[machine]]

local [[pack.own]]states = {}
[[?machine.uses.exits]]local [[pack.own]]exits = {}[[/]]
[[?machine.uses.background]]local [[pack.own]]updates = {} -- what a state does while its sub-flow runs[[/]]
[[>arithmetic.tpl]]
[[>transitions.tpl]]
<<<*embed in machine.embeds

[[embed]]
>>>
<<<*state in machine.states

[[>state.tpl]]
[[>state-helpers.tpl]]
>>>

<<<?pack.with.debug
local on_enter = false -- while an editor is attached, what records each state that is entered

>>>
[[>manager.tpl]]
<<<?pack.with.debug

[[>debug.tpl]]
>>>
<<<?pack.with.save

[[>save.tpl]]
>>>

return [[machine]]
