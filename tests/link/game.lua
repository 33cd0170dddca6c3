-- See game.c.
os.setlocale("")
local Probe = require("probe")
local lamp = require("lamp").new()
local probes = {Probe.new()}
probes[1].debug_name = "the first"
probes[1].observer = function(probe, state)
    if state == "Back" then probe.vars.total = probe.vars.total + 1000 end
end

local function copy(original)
    if type(original) ~= "table" then return original end
    local twin = {}
    for key, value in pairs(original) do twin[key] = copy(value) end
    return setmetatable(twin, getmetatable(original))
end

local commands = {}

function commands.tick()
    for _, probe in ipairs(probes) do probe:advance(0.25) end
end

function commands.rush()
    for _ = 1, 5000 do commands.tick() end
end

function commands.poll()
    for _, probe in ipairs(probes) do probe:debug_poll() end
end

function commands.lamp() lamp:tick() end
function commands.new() probes[#probes + 1] = Probe.new() end

function commands.crowd()
    while #probes < 2000 do commands.new() end
end

function commands.copy()
    probes[#probes + 1] = copy(probes[1])
    probes[#probes].debug_name = nil
end

function commands.restore() assert(probes[1]:restore(probes[#probes]:save())) end
function commands.reload() assert(Probe.reload()) end

function commands.free()
    probes[#probes] = nil
    collectgarbage()
end

for line in io.lines() do
    commands[line]()
    for i = 1, math.min(#probes, 3) do io.write(probes[i]:state_name(), " ", probes[i].vars.total, " ") end
    io.write("\n")
    io.flush()
end
