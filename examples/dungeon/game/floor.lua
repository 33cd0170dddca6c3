-- One floor of the crawl: a board, what stands and lies on it, and what the hero knows of it.

---@class Floor
---@field number integer
---@field board Board
---@field hero {x: integer, y: integer}
---@field monsters Monster[] Each has its instance of monster.ksm as `machine`.
---@field items table<integer, string> By the tile's key.
---@field seen table<integer, boolean> The tiles that have ever been visible.
---@field view table<integer, boolean> The tiles that the lamp reaches, and the lit rooms that it reaches into.
---@field paths table<integer, Spot> How far each tile is from the hero.
local Floor = {}
Floor.__index = Floor

---@param number integer
---@param board Board
---@return Floor
function Floor.new(number, board)
    return setmetatable({
        number = number, board = board, hero = {x = 0, y = 0},
        monsters = {}, items = {}, seen = {}, view = {}, paths = {},
    }, Floor)
end

---@param x integer
---@param y integer
function Floor:move_hero(x, y)
    self.hero.x, self.hero.y = x, y
    self.paths = select(2, self.board:reach(x, y, math.huge))
end

-- The steps from the hero to a tile, with monsters ignored.
---@param x integer
---@param y integer
---@return integer
function Floor:distance(x, y)
    local spot = self.paths[self.board:key(x, y)]
    return spot and spot.steps or self.board.width * self.board.height
end

---@param x integer
---@param y integer
---@return Monster?
function Floor:monster_at(x, y)
    for _, monster in ipairs(self.monsters) do
        if monster.x == x and monster.y == y and not monster.dead then
            return monster
        end
    end
end

---@param x integer
---@param y integer
---@return boolean
function Floor:is_free(x, y)
    return self.board:movable(x, y) and not self:monster_at(x, y) and (x ~= self.hero.x or y ~= self.hero.y)
end

-- The nearest tile that nobody stands on.
---@param x integer
---@param y integer
---@return Spot?
function Floor:free_tile_near(x, y)
    for _, spot in ipairs((self.board:reach(x, y, math.huge))) do
        if self:is_free(spot.x, spot.y) then
            return spot
        end
    end
end

-- Leaves an item on the nearest tile that has none.
---@param item string
---@param x integer
---@param y integer
function Floor:drop(item, x, y)
    for _, spot in ipairs((self.board:reach(x, y, math.huge))) do
        local key = self.board:key(spot.x, spot.y)
        if not self.items[key] and (spot.x ~= self.hero.x or spot.y ~= self.hero.y) then
            self.items[key] = item
            return
        end
    end
end

---@param range integer
function Floor:look(range)
    local board = self.board
    board:open_blind(self.hero.x, self.hero.y, range)
    local lit_rooms = {}
    self.view = {}
    for _, spot in ipairs((board:reach(self.hero.x, self.hero.y, range))) do
        local room = board:is_room(spot.x, spot.y) and board:areas_for(spot.x, spot.y)[1]
        if room and not lit_rooms[room] and (room.blind_level == "open" or room.blind_level == "none") then
            lit_rooms[room] = true
            for x, y in room:coordinates() do
                self.view[board:key(x, y)] = true
            end
        end
        self.view[board:key(spot.x, spot.y)] = true
    end
    for key, spot in pairs(self.paths) do
        self.seen[key] = self.seen[key] or board:visible(spot.x, spot.y)
    end
end

---@param x integer
---@param y integer
---@return boolean
function Floor:in_view(x, y)
    return self.view[self.board:key(x, y)] == true
end

-- A monster that takes aim gives itself away, even in the dark.
---@param monster Monster
---@return boolean
function Floor:sees(monster)
    return self:in_view(monster.x, monster.y) or monster:hero_on_mark()
end

---@return Monster[]
function Floor:monsters_in_view()
    local found = {}
    for _, monster in ipairs(self.monsters) do
        if self:sees(monster) then
            found[#found + 1] = monster
        end
    end
    return found
end

-- The first step of the shortest way to a goal, over seen tiles and around the monsters in view.
---@param goal "stairs"|"item"|"unknown"
---@return Spot?
function Floor:way_to(goal)
    local board, blocked = self.board, {}
    for _, monster in ipairs(self:monsters_in_view()) do
        blocked[board:key(monster.x, monster.y)] = true
    end
    local found
    local _, spots = board:reach(self.hero.x, self.hero.y, math.huge, function(x, y)
        local key = board:key(x, y)
        if found or blocked[key] then
            return false
        end
        local item = self.items[key]
        if goal == (not self.seen[key] and "unknown" or item == "stairs" and item or item and "item") then
            found = key
        end
        return found ~= nil or self.seen[key]
    end)
    local spot = spots[found]
    while spot and spot.steps > 1 do
        spot = spot.from
    end
    return spot
end

return Floor
