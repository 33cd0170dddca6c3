<<<?machine.uses.exits

local function leave(m)
    local exit = exits[m.state]
    if exit then exit(m) end
end
>>>

local function finish(m)
    m.phase = "done"
end
<<<?machine.uses.jumps

-- Takes an interrupt.
local function jump(m, target)
    [[>spend-all.tpl]]
    [[?machine.uses.exits]]leave(m)[[/]]
    m.state, m.phase, m.again = target, "fresh", true
end
>>>
<<<?machine.uses.branches

-- Chooses a branch. Its target starts at the next step.
local function go(m, target)
    m.next, m.phase = target, "leaving"
end
>>>
