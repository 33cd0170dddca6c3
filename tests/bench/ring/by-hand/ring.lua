-- ring.ksm as a person would write it, with as much of the generated interface as main.lua uses.
local Ring = {}
Ring.__index = Ring

local function stay(amount, duration, target)
    return function(ring)
        local ticks = ring.ticks
        if ticks == 0 then ring.vars.total = ring.vars.total + amount end
        if ticks < duration then
            ring.ticks = ticks + 1
        else
            ring.state, ring.ticks = target, 0
        end
    end
end

local states = {
    S0 = stay(1, 3, "S1"),
    S1 = stay(2, 1, "S2"),
    S2 = stay(3, 4, "S3"),
    S3 = stay(4, 2, "S4"),
    S4 = stay(5, 5, "S5"),
    S5 = stay(6, 1, "S6"),
    S6 = stay(7, 3, "S7"),
    S7 = stay(8, 2, "S8"),
    S8 = stay(9, 6, "S9"),
    S9 = stay(10, 2, "S10"),
    S10 = stay(11, 1, "S11"),
    S11 = stay(12, 4, "S12"),
    S12 = stay(13, 3, "S13"),
    S13 = stay(14, 5, "S14"),
    S14 = stay(15, 2, "S15"),
    S15 = stay(16, 1, "S0"),
}

function Ring.new()
    return setmetatable({state = "S0", ticks = 0, vars = {total = 0}}, Ring)
end

function Ring:tick()
    states[self.state](self)
end

return Ring
