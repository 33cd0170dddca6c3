-- The dungeon library. The steps of making a board are in generator.ksm.

local Board = require("dungeon.board")
local Builder = require("dungeon.builder")
local Plan = require("dungeon.plan")
local Random = require("dungeon.random")

local LARGEST_INT = 2147483647
local STEPS = {cut = true, place = true, roads = true}

local dungeon = {Random = Random}

---@param name string
---@param length any
---@return integer
local function checked_side(name, length)
    if not Random.is_whole(length) or length < 7 or length > 1000 then
        error(("the %s must be a whole number from 7 to 1000, not %s"):format(name, tostring(length)), 0)
    end
    return math.floor(length)
end

---@param params table<string, any> Those of the machine.
---@param parameters table<string, integer>
local function set_params(params, parameters)
    for name, value in pairs(parameters) do
        if params[name] == nil then
            error("there is no parameter " .. tostring(name), 0)
        elseif type(value) ~= "number" or value ~= math.floor(value) then
            error(("%s must be a whole number, not %s"):format(name, tostring(value)), 0)
        end
        -- To the machine, a min_block_size of 0 means that none was given.
        local least = name == "min_block_size" and 1 or -LARGEST_INT
        params[name] = math.floor(math.max(least, math.min(value, LARGEST_INT)))
    end
end

-- Sets up what `create` does, and leaves the ticking of `builder.machine` to the caller.
---@param width integer
---@param height integer
---@param seed integer|string
---@param parameters table<string, integer>?
---@param steps table<string, Step>? The game's own `cut`, `place` or `roads`.
---@return Builder
function dungeon.start(width, height, seed, parameters, steps)
    for name, step in pairs(steps or {}) do
        if not STEPS[name] or type(step) ~= "function" then
            error("a step is a function named cut, place or roads; " .. tostring(name) .. " is not", 0)
        end
    end
    local board = Board.new(checked_side("width", width), checked_side("height", height), Random.new(seed))
    local builder = Builder.new(Plan.new(board), steps or {})
    set_params(builder.machine.params, parameters or {})
    return builder
end

---@param width integer
---@param height integer
---@param seed integer|string
---@param parameters table<string, integer>?
---@param steps table<string, Step>? The game's own `cut`, `place` or `roads`.
---@return Board
function dungeon.create(width, height, seed, parameters, steps)
    return dungeon.start(width, height, seed, parameters, steps):finish()
end

return dungeon
