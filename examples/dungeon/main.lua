-- The `dungeon` program. DUNGEON_MACHINES names the folder of the generated modules, if they are
-- not beside this file.

local here = arg[0]:match("^(.*)[/\\]") or "."
package.path = ("%s/?.lua;%s/?.lua;%s/?/init.lua;%s"):format(
    os.getenv("DUNGEON_MACHINES") or here, here, here, package.path)

local Game = require("game.crawl")
local Terminal = require("game.terminal")
local dungeon = require("dungeon")
local reload = require("game.reload")
local screen = require("game.screen")
local watch = require("game.watch")

local USAGE = [[
Usage: dungeon [play] [--seed N]
       dungeon print [--seed N] [--size WIDTHxHEIGHT] [PARAMETER=N]...
       dungeon watch [--seed N] [--size WIDTHxHEIGHT] [PARAMETER=N]...

  play    Crawl down to the Warden. Press ? for the keys, which may also come from a pipe
  print   Print one board: # is a wall, . a room and + a road
  watch   Show the generator at work, a tick at a time

The seed is the time unless given. A side is from 7 to 1000, and the default size is 79x21.
The parameters are min_block_size, max_block_count, max_depth, min_room_count, max_room_count,
cross_road_ratio, max_room_size, min_room_size, both_parts_chance and loop_chance.
]]

---@class Options
---@field mode string
---@field seed string
---@field width integer
---@field height integer
---@field parameters table<string, integer>

---@param message string
local function refuse(message)
    io.stderr:write("dungeon: ", message, "\nTry dungeon --help.\n")
    os.exit(2)
end

---@param options Options
---@return Builder
local function start_generator(options)
    local ok, builder = pcall(dungeon.start, options.width, options.height, options.seed, options.parameters)
    if not ok then
        refuse(tostring(builder))
    end
    return builder
end

---@type table<string, fun(options: Options)>
local modes = {}

---@param options Options
function modes.play(options)
    local game = Game.new(options.seed)
    Terminal.run(function(terminal)
        if terminal.interactive then
            game.on_animate = function()
                terminal:draw(screen.crawl(game, terminal))
                os.execute("sleep 0.01")
            end
        end
        while not game.machine:done() do
            terminal:draw(screen.crawl(game, terminal))
            local key = terminal:read_key()
            local news = reload()
            game:press(key)
            for _, line in ipairs(news) do
                table.insert(game.messages, line)
            end
        end
    end)
    print("Play this dungeon again with --seed " .. options.seed)
end

---@param options Options
function modes.print(options)
    print(start_generator(options):finish():text())
end

---@param options Options
function modes.watch(options)
    local builder = start_generator(options)
    Terminal.run(function(terminal) watch.run(builder, terminal) end)
end

---@param words string[]
---@return Options
local function parse(words)
    local options = {mode = "play", seed = tostring(os.time()), width = 79, height = 21, parameters = {}}
    local index = 1
    if modes[words[1]] then
        options.mode, index = words[1], 2
    end
    while words[index] do
        local name, value = words[index]:match("^(.-)=(.*)$")
        name = name or words[index]
        if not value and (name == "--seed" or name == "--size") then
            index = index + 1
            value = words[index] or ""
        end
        if name == "--help" or name == "-h" then
            io.stdout:write(USAGE)
            os.exit(0)
        elseif name == "--seed" then
            options.seed = value
        elseif options.mode == "play" or not value or name:find("^%-") and name ~= "--size" then
            refuse(("%s does not take '%s'"):format(options.mode, name))
        elseif name == "--size" then
            local width, height = value:match("^(%d+)[xX](%d+)$")
            options.width, options.height = tonumber(width or ""), tonumber(height or "")
            if not width then
                refuse(("a size looks like 30x40, not '%s'"):format(value))
            end
        else
            options.parameters[name] = value:find("^%-?%d+$") and tonumber(value) or "'" .. value .. "'"
        end
        index = index + 1
    end
    if not dungeon.Random.is_seed(options.seed) then
        refuse(("a seed is a whole number below 2^64, not '%s'"):format(options.seed))
    end
    return options
end

local options = parse(arg)
modes[options.mode](options)
