-- Prints transcript.txt, then fails if a tick allocates. No global may be made.
setmetatable(_G, {__newindex = function(_, name) error("a global is made: " .. name, 2) end})

local Guard = require("guard")
local Forge = require("forge")

local Sentry = {}
Sentry.__index = Sentry

function Sentry:play_anim(name)
    if self.name then print(self.name .. " plays " .. name) end
end

function Sentry:distance()
    return self.metres
end

local function new_guard(name, metres)
    return Guard.new(setmetatable({name = name, metres = metres}, Sentry))
end

local function flags(m)
    return (m:done() and ", done" or "") .. (m:stalled() and ", stalled" or "")
end

local function show_guard(m)
    print(string.format("%s: %s%s%s, %d hits", m.host.name, m:state_name(),
        m:is_in("Patrol") and ", patrolling" or "", flags(m), m.vars.hits))
end

local ann, bob = new_guard("ann", 9), new_guard("bob", 2)
ann.observer = function(m, state) print(m.host.name .. " enters " .. state) end
ann:tick()
bob:tick()
bob:tick()
show_guard(ann)
show_guard(bob)

ann.params.sight = 10
for _ = 1, 4 do ann:tick() end
ann.params.sight = 8
ann:tick()
ann:advance(61)
ann:raise("alarm")
ann:tick()
ann:tick()
ann:stop()
ann:tick()
show_guard(ann)
show_guard(bob)
assert(not pcall(bob.raise, bob, "alram"), "a misspelt event is taken")

local function new_forge(quiet)
    local smith = {}
    local m = Forge.new(smith)
    function smith.report(_, a, b, c)
        if not quiet then print(string.format("report %d %d %d", a, b, c)) end
    end
    function smith.meddle()
        m.vars.total = m.vars.total + 10
        m.params.step = m.params.step * 2
        m:raise("bell")
        return 1
    end
    return m
end

local function tick_forge(m)
    m:tick()
    print("forge: " .. m:state_name() .. (m:is_in("Work") and ", working" or "") .. flags(m))
end

local forge = new_forge(false)
tick_forge(forge)
tick_forge(forge)
forge.params.step = -1
tick_forge(forge)

local function kilobytes_allocated_by(work)
    collectgarbage("stop")
    work() -- the first run grows the stack
    local before = collectgarbage("count")
    work()
    return collectgarbage("count") - before
end

-- The compiler's own traces would be counted.
if package.loaded.jit then package.loaded.jit.off() end
local busy_guard, busy_forge = new_guard(false, 2), new_forge(true)
busy_forge.params.step = 0
assert(kilobytes_allocated_by(function()
    for _ = 1, 1000 do
        busy_guard:raise("alarm")
        busy_guard:advance(0.5)
        busy_forge:tick()
    end
end) == 0 and not busy_forge:done(), "a tick allocates")
assert(kilobytes_allocated_by(function() new_forge(true) end) > 0, "the meter is blind")
