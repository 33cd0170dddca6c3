<<<# What state functions call. A machine without calls or pauses needs no stack.
<<<?machine.events

local EVENTS = {[[*event in machine.events]][[!loop.first]], [[/]][[event.name|quote]][[/]]}
>>>
[[?machine.uses.nested]][[>nested.tpl]][[:]][[>flat.tpl]][[/]]
<<<?machine.uses.same-tick-branches

local function go_now(m, target)
    [[>spend-all.tpl]]
    go(m, target)
    m.again = true
end
>>>
