<<<?machine.uses.exits

local function [[pack.own]]leave(m)
    local exit = [[pack.own]]exits[m.state]
    if exit then exit(m) end
end
>>>

local function [[pack.own]]finish(m)
    m.phase = "done"
end
<<<?machine.uses.jumps

-- Takes an interrupt.
local function [[pack.own]]jump(m, target)
    [[>spend-all.tpl]]
    [[?machine.uses.exits]][[pack.own]]leave(m)[[/]]
    m.state, m.phase, m.again = target, "fresh", true
end
>>>
<<<?machine.uses.branches

-- Chooses a branch. Its target starts at the next step.
local function [[pack.own]]go(m, target)
    m.next = target
    m.phase = "leaving"
end
>>>
