
-- Makes the frame at this level the one whose cells run.
local function [[pack.own]]focus(m, level)
    m.level = level
    [[?machine.uses.ticks]]m.ticks = m.frames[level].ticks[[/]]
    [[?machine.uses.elapsed]]m.elapsed = m.frames[level].elapsed[[/]]
end

-- Makes a fresh frame of the state the top one, at this level.
local function [[pack.own]]place(m, level, state)
    local frame = m.frames[level]
    frame.state, frame.next, frame.phase = state, state, "fresh"
    [[?machine.uses.ticks]]frame.ticks = 0[[/]]
    [[?machine.uses.elapsed]]frame.elapsed = 0.0[[/]]
    [[?machine.uses.calls]]frame.has_called = false[[/]]
    [[?machine.uses.pauses]]frame.paused_by = false -- or the level of the sub-flow that paused it[[/]]
    m.top, m.again = level, true
end
<<<?machine.uses.exits

-- Runs `exit` of each frame that has begun, from the top down to this level.
local function [[pack.own]]unwind(m, level)
    for i = m.top, level, -1 do
        local exit = [[pack.own]]exits[m.frames[i].state]
        if exit and m.frames[i].phase ~= "fresh" then
            [[pack.own]]focus(m, i)
            exit(m)
        end
    end
end
>>>

local function [[pack.own]]finish(m)
    [[?machine.uses.exits]][[pack.own]]unwind(m, 1)[[/]]
    [[pack.own]]place(m, 1, m.frames[m.top].state)
    m.is_done, m.again = true, false
end
<<<?machine.uses.background

-- Runs a calling state's interrupts and `update`. Returns whether it was interrupted.
local function [[pack.own]]watch(m, level)
    local update = [[pack.own]]updates[m.frames[level].state]
    if not update then return false end
    m.again = false
    [[pack.own]]focus(m, level)
    update(m)
    return m.again
end
>>>
<<<?machine.uses.calls

local function [[pack.own]]call(m, sub_flow)
    m.frames[m.top].has_called = true
    [[pack.own]]place(m, m.top + 1, sub_flow)
end

-- Calls the sub-flow once. Returns false when the calling state may go on to its `wait`.
local function [[pack.own]]await(m, sub_flow)
    if m.returned then
        m.returned = false
        return false
    end
    [[?machine.uses.background]]if [[pack.own]]watch(m, m.top) then return true end[[/]]
    if m.frames[m.top].has_called then return false end
    [[pack.own]]call(m, sub_flow)
    return true
end
>>>
<<<?machine.uses.returns

local function [[pack.own]]go_back(m)
    local level = m.top
    m.top = level - 1
<<<?machine.uses.pauses
    if m.frames[m.top].paused_by == level then
        for i = 1, m.top do
            if m.frames[i].paused_by == level then m.frames[i].paused_by = false end
        end
        return
    end
>>>
    [[?machine.uses.calls]]m.returned = true[[/]]
    m.again = true
end
>>>
<<<?machine.uses.pauses

-- Takes an interrupt that holds the state, and all inside it, while a sub-flow runs.
local function [[pack.own]]pause(m, sub_flow)
    [[>spend-all.tpl]]
    for i = m.level, m.top do
        m.frames[i].paused_by = m.frames[i].paused_by or m.top + 1
    end
    [[pack.own]]place(m, m.top + 1, sub_flow)
end
>>>
<<<?machine.uses.jumps

-- Takes an interrupt, leaving the state and all inside it.
local function [[pack.own]]jump(m, target)
    local level = m.level
    [[>spend-all.tpl]]
    [[?machine.uses.exits]][[pack.own]]unwind(m, level)[[/]]
    [[pack.own]]place(m, level, target)
end
>>>
<<<?machine.uses.branches

-- Chooses a branch. Its target starts at the next step.
local function [[pack.own]]go(m, target)
    local frame = m.frames[m.top]
    frame.next, frame.phase = target, "leaving"
end
>>>
