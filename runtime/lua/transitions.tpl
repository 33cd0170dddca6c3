<<<# What state functions call. A machine without calls or pauses needs no stack.
<<<?machine.events

<<<?machine.events.count/^[1-4]$/
local [[pack.own|upper]]EVENTS = {[[*event in machine.events]][[!loop.first]], [[/]][[event.name|quote]][[/]]}
<<<:
local [[pack.own|upper]]EVENTS = {
<<<*event in machine.events
    [[event.name|quote]],
>>>
}
>>>
>>>
[[?machine.uses.nested]][[>nested.tpl]][[:]][[>flat.tpl]][[/]]
<<<?machine.uses.same-tick-branches

local function [[pack.own]]go_now(m, target)
    [[>spend-all.tpl]]
    [[pack.own]]go(m, target)
    m.again = true
end
>>>
