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
[[?machine.uses.steps]]m.again = false[[/]]
m.first = m.phase ~= "running"
if m.first then
<<<?machine.uses.branches
    if m.phase == "leaving" then
        [[?machine.uses.exits]][[pack.own]]leave(m)[[/]]
        m.state = m.next
    end
>>>
    m.phase = "running"
    [[?machine.uses.ticks]]m.ticks = 0[[/]]
    [[?machine.uses.elapsed]]m.elapsed = 0.0[[/]]
    [[?pack.with.debug]]if on_enter then on_enter(m, 1, m.state) end[[/]]
    if m.observer then m:observer(m.state) end
end
[[pack.own]]states[m.state](m)
