-- Plays the crawl from what a player can see. A careful bot steps off marked tiles and uses its
-- items; a reckless one only attacks.

local Game = require("game.crawl")

local MOVES = {{"k", 0, -1}, {"l", 1, 0}, {"j", 0, 1}, {"h", -1, 0}}

local function is_marked(floor, x, y)
    for _, foe in ipairs(floor:monsters_in_view()) do
        if foe.marks[floor.board:key(x, y)] then
            return true
        end
    end
    return false
end

local function dodge(floor)
    for _, move in ipairs(MOVES) do
        local x, y = floor.hero.x + move[2], floor.hero.y + move[3]
        if floor:is_free(x, y) and not is_marked(floor, x, y) then
            return move[1]
        end
    end
end

-- The shortest way, and of two such the one that keeps out of the monster's line.
local function approach(floor, foe)
    local _, from_foe = floor.board:reach(foe.x, foe.y, foe:distance())
    local best, least = nil, math.huge
    for _, move in ipairs(MOVES) do
        local x, y = floor.hero.x + move[2], floor.hero.y + move[3]
        local spot = from_foe[floor.board:key(x, y)]
        local cost = spot and spot.steps + ((x == foe.x or y == foe.y) and 0.5 or 0) or math.huge
        if cost < least then
            best, least = move[1], cost
        end
    end
    return best
end

local function take_care(game, near)
    local floor, status = game.floor, game.status
    local escape = is_marked(floor, floor.hero.x, floor.hero.y) and dodge(floor)
    return escape
        or game.health * 3 <= game.most_health and status["[p]otion"] > 0 and "p"
        or near >= 2 and game.health * 2 <= game.most_health and status["[f]lash"] > 0 and "f"
end

local function choose(game, careful, memory)
    local floor, nearest, near = game.floor, nil, 0
    for _, foe in ipairs(floor:monsters_in_view()) do
        nearest = nearest and nearest:distance() <= foe:distance() and nearest or foe
        near = near + (foe:distance() <= 2 and foe.mood ~= "dazed" and 1 or 0)
    end
    -- It keeps after a monster that has slipped out of view, or it might dither at a door.
    nearest = nearest or memory.foe and not memory.foe.dead and memory.foe.home == floor and memory.foe or nil
    memory.foe = nearest
    local explored = not game:knows_way("unknown") and not game:knows_way("item")
    return careful and take_care(game, near) or nearest and approach(floor, nearest)
        or explored and game:knows_way("stairs") and ">" or explored and game:underfoot() == "stairs" and ">" or "x"
end

-- Returns the keys that it pressed, and the game at its end.
return function(seed, careful)
    local game, keys, memory = Game.new(seed), {}, {}
    while not game.machine:is_in("GameOver") do
        keys[#keys + 1] = choose(game, careful, memory)
        assert(#keys < 5000, "the game of seed " .. seed .. " does not end")
        game:press(keys[#keys])
    end
    return table.concat(keys), game
end
