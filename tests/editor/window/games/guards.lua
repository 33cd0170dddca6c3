-- See guards.c.
package.path = "./?.lua;" .. package.path
local socket = require("socket")
local Guard = require("guard")

local function post(name, metres)
    local guard = Guard.new({
        play_anim = function(_, anim) io.stdout:write(name, ": ", anim, "\n"):flush() end,
        distance = function() return metres end,
    })
    guard.debug_name = name
    return guard
end

local gate, tower = post("gate", 12), post("tower", 40)
while true do
    gate:advance(0)
    tower:advance(0)
    socket.sleep(0.05)
end
