<<<# What runs the state functions, and the public interface.
<<<?machine.uses.steps
local function step(m)
    [[>step.tpl]]
end

>>>
-- The first tick enters the start state.
function [[machine]].new(host)
    local m = setmetatable({
        host = host,
        observer = false, -- or a function(m, name), which is told each state that is entered
<<<?machine.params
        params = {
<<<*it in machine.params
            [[>value-entry.tpl]]
>>>
        },
>>>
<<<?machine.vars
        vars = {
<<<*it in machine.vars
            [[>value-entry.tpl]]
>>>
        },
>>>
<<<?machine.events
        events = {},
        raised = {},
>>>
<<<?machine.uses.nested
        frames = {},
        is_done = false,
        level = 1,
        [[?machine.uses.calls]]returned = false,[[/]]
<<<:
        state = [[machine.start.name|quote]],
        [[?machine.uses.branches]]next = false,[[/]]
        phase = "fresh",
>>>
        first = true,
        [[?machine.uses.ticks]]ticks = 0,[[/]]
        [[?machine.uses.elapsed]]elapsed = 0.0,[[/]]
<<<?machine.uses.steps
        again = false,
        is_stalled = false,
>>>
    }, [[machine]])
<<<?machine.events
    for i = 1, #[[pack.own|upper]]EVENTS do m.events[[[pack.own|upper]]EVENTS[i]], m.raised[[[pack.own|upper]]EVENTS[i]] = false, false end
>>>
<<<?machine.uses.nested
    for level = [[machine.frames]], 1, -1 do
        m.frames[level] = {}
        [[pack.own]]place(m, level, [[machine.start.name|quote]])
    end
>>>
    return m
end

-- A tick that also adds dt to `elapsed`.
function [[machine]].advance(m[[?machine.uses.elapsed]], dt[[/]])
<<<?machine.uses.steps
    if [[?machine.uses.nested]]m.is_done[[:]]m.phase == "done"[[/]] then return end
<<<:
    [[?machine.events]]if m.phase == "done" then return end[[/]]
>>>
<<<?machine.events
    local events, raised = m.events, m.raised
<<<*it in machine.events
    events[[it.access]], raised[[it.access]] = raised[[it.access]], false
>>>
>>>
    [[?machine.uses.steps]]m.is_stalled = false[[/]]
    [[?machine.uses.calls]]m.returned = false[[/]]
<<<?machine.uses.nested
<<<?machine.uses.clocks
    for i = 1, m.top do
        local frame = m.frames[i]
        if frame.phase ~= "fresh"[[?machine.uses.pauses]] and not frame.paused_by[[/]] then
            [[?machine.uses.ticks]]if frame.ticks < 2147483647 then frame.ticks = frame.ticks + 1 end[[/]]
            [[?machine.uses.elapsed]]frame.elapsed = frame.elapsed + dt[[/]]
        end
    end
>>>
<<<?machine.uses.background
    for i = 1, m.top - 1 do
        if [[?machine.uses.pauses]]not m.frames[i].paused_by and [[/]][[pack.own]]watch(m, i) then break end
    end
>>>
<<<:
    [[?machine.uses.steps]][[>flat-clocks.tpl]][[/]]
>>>
<<<?machine.uses.steps
    for _ = 1, [[machine.max-steps]] do
        step(m)
        if not m.again then return end
    end
    m.is_stalled = true
<<<:
    [[>step.tpl]]
>>>
end

<<<?machine.uses.elapsed
function [[machine]].tick(m)
    m:advance(0.0)
end
<<<:
[[machine]].tick = [[machine]].advance
>>>

-- Leaves every active state, and ends the machine.
function [[machine]].stop(m)
    if m:done() then return end
    [[?machine.uses.steps]]m.is_stalled = false[[/]]
    [[?machine.events]][[>clear-events.tpl]][[/]]
<<<!machine.uses.nested
    [[?machine.uses.exits]]if m.phase ~= "fresh" then [[pack.own]]leave(m) end[[/]]
>>>
    [[pack.own]]finish(m)
end
<<<?machine.events

-- The event is true during the next tick.
<<<*event in machine.events
<<<?event.help
--
--   [[event.name]]
[[event.help|help]]
>>>
>>>
function [[machine]].raise(m, name)
    if m.raised[name] == nil then error("no event is named " .. tostring(name), 2) end
    m.raised[name] = true
end
>>>

function [[machine]].done(m)
    return [[?machine.uses.nested]]m.is_done[[:]]m.phase == "done"[[/]]
end

-- Whether the last tick was cut short after [[machine.max-steps]] steps.
function [[machine]].stalled([[?machine.uses.steps]]m[[/]])
    return [[?machine.uses.steps]]m.is_stalled[[:]]false[[/]]
end

function [[machine]].is_in(m, name)
<<<?machine.uses.nested
    for i = 1, m.top do
        if m.frames[i].state == name then return true end
    end
    return false
<<<:
    return m.state == name
>>>
end

function [[machine]].state_name(m)
    return m.[[?machine.uses.nested]]frames[m.top].[[/]]state
end
