<<<?machine.uses.ticks
local ticks = m.ticks
if ticks < 2147483647 then m.ticks = ticks + 1 end
>>>
[[?machine.uses.elapsed]]m.elapsed = m.elapsed + dt[[/]]
