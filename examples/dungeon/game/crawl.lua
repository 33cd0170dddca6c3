-- The host of crawl.ksm, which describes each action and query. It reads and draws nothing itself.
--
-- The running machines are `game.machine`, and `machine` in each of `game.floor.monsters`.

local Floor = require("game.floor")
local Machine = require("crawl")
local Monster = require("game.monster")
local dungeon = require("dungeon")

---@class Game
---@field machine table The instance of crawl.ksm.
---@field random Random
---@field floor Floor
---@field messages string[] What was said since the last key.
---@field page_text string?
---@field status table<string|integer, string|integer> The labels in order, and each one's value.
---@field health integer
---@field most_health integer
---@field damage integer
---@field earned integer
---@field on_animate fun()?
local Game = {}
Game.__index = Game

-- Starts a game, and runs it until it wants its first key.
---@param seed integer|string
---@return Game
function Game.new(seed)
    local self = setmetatable({
        random = dungeon.Random.new(seed), messages = {}, status = {}, health = 0, most_health = 1,
        last_key = "", dx = 0, dy = 0, damage = 0, earned = 0,
    }, Game)
    self.machine = Machine.new(self)
    self:run()
    return self
end

function Game:run()
    self.listening = false
    while not self.listening and not self.machine:done() do
        self.machine:tick()
    end
end

-- Gives the machine a key, and runs it until it wants another.
---@param key string? Nil if there will be no more.
function Game:press(key)
    self.last_key, self.messages = key or "", {}
    self.machine:raise(key and "pressed" or "closed")
    self:run()
end

-- The player

function Game:listen() self.listening = true end

---@return string
function Game:key() return self.last_key end

function Game:animate()
    if self.on_animate then
        self.on_animate()
    end
end

---@param text string
---@param n integer
function Game:say(text, n) table.insert(self.messages, (text:gsub("{n}", ("%d"):format(n)))) end

---@param lines string
function Game:page(lines) self.page_text = (self.page_text or "") .. lines .. "\n" end

function Game:close_page() self.page_text = nil end

---@param label string
---@param value integer
function Game:show_status(label, value)
    if not self.status[label] then
        table.insert(self.status, label)
    end
    self.status[label] = value
end

---@param health integer
---@param most integer
function Game:show_health(health, most) self.health, self.most_health = health, most end

---@param sides integer
---@return integer
function Game:roll(sides) return self.random:range_rand(1, sides) end

-- The floor

---@param number integer
---@param width integer
---@param height integer
---@param fewest_rooms integer
---@param longest_side integer
function Game:make_floor(number, width, height, fewest_rooms, longest_side)
    local board = dungeon.create(width, height, self:roll(2 ^ 52),
        {min_room_count = fewest_rooms, max_room_size = longest_side})
    board:set_blind_mode("normal")
    self.floor = Floor.new(number, board)
end

---@return integer
function Game:room_count() return #self.floor.board.rooms end

---@return integer
function Game:farthest_room()
    local farthest, most = 1, -1
    for index, room in ipairs(self.floor.board.rooms) do
        local steps = self.floor:distance(room.left, room.top) + self.floor:distance(room.right, room.bottom)
        if steps > most then
            farthest, most = index, steps
        end
    end
    return farthest
end

---@param room integer
---@param level BlindLevel
function Game:set_blind(room, level) self.floor.board:set_blind(self.floor.board.rooms[room], level) end

function Game:fill_blind() self.floor.board:fill_blind() end

---@param range integer
function Game:open_blind(range) self.floor:look(range) end

---@param room integer
function Game:put_hero(room) self.floor:move_hero(self.floor.board.rooms[room]:random_point()) end

---@param item string
---@param room integer
function Game:put(item, room) self.floor:drop(item, self.floor.board.rooms[room]:random_point()) end

---@param rank string
---@param room integer
---@param count integer
function Game:spawn(rank, room, count)
    for _ = 1, count do
        local tile = self.floor:free_tile_near(self.floor.board.rooms[room]:random_point())
        if tile then
            local monster = Monster.new(self, rank, tile.x, tile.y)
            table.insert(self.floor.monsters, monster)
            monster.machine:tick()
        end
    end
end

-- The hero

---@param dx integer
---@param dy integer
function Game:turn(dx, dy) self.dx, self.dy = dx, dy end

---@param goal "stairs"|"item"|"unknown"
---@return boolean
function Game:knows_way(goal) return self.floor:way_to(goal) ~= nil end

---@param goal "stairs"|"item"|"unknown"
function Game:face(goal)
    local spot, hero = self.floor:way_to(goal), self.floor.hero
    if spot then
        self:turn(spot.x - hero.x, spot.y - hero.y)
    end
end

---@return integer x
---@return integer y
function Game:tile_ahead() return self.floor.hero.x + self.dx, self.floor.hero.y + self.dy end

---@return string
function Game:ahead()
    local x, y = self:tile_ahead()
    return self.floor:monster_at(x, y) and "monster" or self.floor.board:movable(x, y) and "floor" or "wall"
end

function Game:step() self.floor:move_hero(self:tile_ahead()) end

---@return integer
function Game:hero_key() return self.floor.board:key(self.floor.hero.x, self.floor.hero.y) end

---@return string
function Game:underfoot() return self.floor.items[self:hero_key()] or "" end

function Game:take() self.floor.items[self:hero_key()] = nil end

-- The monsters

---@param force integer
function Game:hit(force)
    local monster = self.floor:monster_at(self:tile_ahead())
    if monster then
        monster.force = force
        monster.machine:raise("hit")
        self.struck = monster
    end
end

function Game:flash()
    for _, monster in ipairs(self.floor:monsters_in_view()) do
        monster.machine:raise("flash")
    end
end

function Game:tick_monsters()
    local struck, living = self.struck, {}
    self.damage, self.earned, self.struck = 0, 0, nil
    -- The one that was struck goes first, so that the player reads of the blow before its answers.
    if struck then
        struck.machine:tick()
    end
    for _, monster in ipairs(self.floor.monsters) do
        if monster ~= struck then
            monster.machine:tick()
        end
        if not monster.dead then
            living[#living + 1] = monster
        end
    end
    self.floor.monsters = living
end

---@return integer
function Game:wounds() return self.damage end

---@return integer
function Game:experience() return self.earned end

---@return integer
function Game:foes_in_view() return #self.floor:monsters_in_view() end

---@param mood string
---@return integer
function Game:foes_showing(mood)
    local count = 0
    for _, monster in ipairs(self.floor:monsters_in_view()) do
        count = count + (monster.mood == mood and 1 or 0)
    end
    return count
end

return Game
