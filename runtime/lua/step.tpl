<<<?machine.uses.nested
local frame = m.frames[m.top]
<<<?machine.uses.branches
if frame.phase == "leaving" then
    [[?machine.uses.exits]][[pack.own]]unwind(m, m.top)[[/]]
    [[pack.own]]place(m, m.top, frame.next)
end
>>>
m.first, m.again = frame.phase == "fresh", false
frame.phase = "running"
[[pack.own]]focus(m, m.top)
[[?pack.with.debug]]if on_enter and m.first then on_enter(m, m.top, frame.state) end[[/]]
if m.first and m.observer then m:observer(frame.state) end
[[pack.own]]states[frame.state](m)
eof>>>
<<<# Where a tick has only one step, this also moves the clocks, so a waiting state costs one test.
[[?machine.uses.steps]]m.again = false[[/]]
local phase = m.phase
if phase == "running" then
    [[!machine.uses.steps]][[>flat-clocks.tpl]][[/]]
    m.first = false
else
    [[!machine.uses.steps]][[!machine.events]]if phase == "done" then return end[[/]][[/]]
<<<?machine.uses.branches
    if phase == "leaving" then
<<<?machine.uses.exits
        [[!machine.uses.steps]][[>flat-clocks.tpl]][[/]]
        [[pack.own]]leave(m)
>>>
        m.state = m.next
    end
>>>
    m.phase = "running"
    m.first = true
    [[?machine.uses.ticks]]m.ticks = 0[[/]]
    [[?machine.uses.elapsed]]m.elapsed = 0.0[[/]]
    [[?pack.with.debug]]if on_enter then on_enter(m, 1, m.state) end[[/]]
    if m.observer then m:observer(m.state) end
end
[[pack.own]]states[m.state](m)
