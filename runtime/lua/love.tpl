[[machine.notice|comment]]
--
-- Runs the machine from LÖVE's callbacks: pass on love.update, and love.keypressed if you like.

-- The machine's module lies beside this one, in whatever folder.
local Machine = require((string.gsub(..., "_love$", "")))

-- After a long frame, a fixed step drops the time that this many ticks cannot make up.
local MAX_TICKS_PER_FRAME = 8

local Adapter = {}
Adapter.__index = Adapter

-- Every option may be left out:
--
--   params     values that replace those drawn, as in {speed = 2}
--   step       the seconds between ticks; without it, there is one tick for each frame
--   keys       the event that each key raises, as in {space = "jump"}
--   on_state   a function(name), which is told each state that is entered
--   on_done    a function(), which is called once when the machine has ended
function Adapter.new(host, options)
    options = options or {}
    local machine = Machine.new(host)
    for name, value in pairs(options.params or {}) do
        if not machine.params or machine.params[name] == nil then
            error("no param is named " .. tostring(name), 2)
        end
        machine.params[name] = value
    end
    for _, name in pairs(options.keys or {}) do
        if not machine.events or machine.events[name] == nil then
            error("no event is named " .. tostring(name), 2)
        end
    end
    if options.step and options.step <= 0 then error("the step must be more than 0", 2) end
    local on_state = options.on_state
    if on_state then machine.observer = function(_, name) on_state(name) end end
    return setmetatable({
        machine = machine,
        step = options.step,
        keys = options.keys or {},
        on_done = options.on_done,
        lag = 0,
        finished = false,
    }, Adapter)
end

function Adapter:update(dt)
    if self.finished then return end
    if self.step then
        self.lag = math.min(self.lag + dt, (MAX_TICKS_PER_FRAME + 0.5) * self.step)
        while self.lag >= self.step do
            self.lag = self.lag - self.step
            self.machine:advance(self.step)
        end
    else
        self.machine:advance(dt)
    end
    self.finished = self.machine:done()
    if self.finished and self.on_done then self.on_done() end
end

-- Returns whether the key raised an event.
function Adapter:keypressed(key)
    local event = self.keys[key]
    if event then self.machine:raise(event) end
    return event ~= nil
end

return Adapter
