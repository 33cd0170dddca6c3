-- luacheck: globals love
local Guard = require("flows.guard_love")

local npc = {}
function npc.play_anim() end
function npc.distance() return 12.5 end

local function complaint(options)
    return (select(2, pcall(Guard.new, npc, options)))
end

-- Time is given by hand here, so that the number of ticks is known.
local function count_fixed_ticks()
    local ticks = 0
    local counter = {play_anim = npc.play_anim}
    function counter.distance()
        ticks = ticks + 1
        return 12.5
    end
    local guard = Guard.new(counter, {step = 0.25})
    for _, dt in ipairs({0.125, 0.125, 0.625, 100}) do
        guard:update(dt)
        print("ticks " .. ticks)
    end
end

local guard

function love.load()
    print(complaint({params = {sigth = 1}}))
    print(complaint({keys = {space = "alram"}}))
    count_fixed_ticks()
    guard = Guard.new(npc, {
        params = {sight = 10},
        keys = {space = "alarm"},
        on_state = function(name)
            print("entered " .. name)
            if name == "Patrol" then
                love.event.push("keypressed", "x")
                love.event.push("keypressed", "space")
            end
        end,
        on_done = function()
            print("done, with sight " .. guard.machine.params.sight)
            love.event.quit(0)
        end,
    })
end

function love.update(dt)
    guard:update(dt)
    if guard.machine:is_in("Search") then guard.machine:stop() end
end

function love.keypressed(key)
    print(key .. " " .. tostring(guard:keypressed(key)))
end
