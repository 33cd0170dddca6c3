<<<?machine.uses.nested
local frame = m.frames[m.top]
<<<?machine.uses.branches
if frame.phase == "leaving" then
    [[?machine.uses.exits]]unwind(m, m.top)[[/]]
    place(m, m.top, frame.next)
end
>>>
m.first, m.again = frame.phase == "fresh", false
frame.phase = "running"
focus(m, m.top)
if m.first and m.observer then m:observer(frame.state) end
states[frame.state](m)
eof>>>
[[?machine.uses.steps]]m.again = false[[/]]
m.first = m.phase ~= "running"
if m.first then
<<<?machine.uses.branches
    if m.phase == "leaving" then
        [[?machine.uses.exits]]leave(m)[[/]]
        m.state = m.next
    end
>>>
    m.phase = "running"
    [[?machine.uses.ticks]]m.ticks = 0[[/]]
    [[?machine.uses.elapsed]]m.elapsed = 0.0[[/]]
    if m.observer then m:observer(m.state) end
end
states[m.state](m)
