-- The host of monster.ksm, which describes each action and query: one monster's body and senses.

local Machine = require("monster")
local STEPS = require("dungeon.board").STEPS

---@class Monster
---@field machine table The instance of monster.ksm.
---@field game Game
---@field home Floor
---@field x integer
---@field y integer
---@field name string
---@field glyph string
---@field colour string
---@field mood string
---@field health integer
---@field most_health integer
---@field marks table<integer, boolean> The tiles that it is about to strike, by key.
---@field force integer Of the hero's last blow.
---@field spawned_as string
---@field dead boolean
local Monster = {}
Monster.__index = Monster

---@param game Game
---@param rank string
---@param x integer
---@param y integer
---@return Monster
function Monster.new(game, rank, x, y)
    local self = setmetatable({
        game = game, home = game.floor, spawned_as = rank, x = x, y = y,
        name = "monster", glyph = "m", colour = "white", mood = "", health = 1, most_health = 1,
        marks = {}, force = 0, dead = false,
    }, Monster)
    self.machine = Machine.new(self)
    return self
end

---@param name string
---@param glyph string
---@param colour string
function Monster:become(name, glyph, colour) self.name, self.glyph, self.colour = name, glyph, colour end

---@param mood string
function Monster:show(mood) self.mood = mood end

---@param health integer
---@param most integer
function Monster:show_health(health, most) self.health, self.most_health = health, most end

---@param text string
---@param n integer
function Monster:say(text, n)
    if self.home:sees(self) then
        self.game:say((text:gsub("{name}", {["{name}"] = self.name})), n)
    end
end

-- The free tiles beside it: those nearer the hero, those further, or all.
---@param way "toward"|"away"|"anywhere"
---@return {x: integer, y: integer}[]
function Monster:openings(way)
    local found = {}
    for _, step in ipairs(STEPS) do
        local x, y = self.x + step[1], self.y + step[2]
        local leads = self.home:distance(x, y) < self:distance() and "toward" or "away"
        if self.home:is_free(x, y) and (way == leads or way == "anywhere") then
            found[#found + 1] = {x = x, y = y}
        end
    end
    return found
end

---@param way "toward"|"away"|"anywhere"
function Monster:step(way)
    local tile = self.game.random:choice(self:openings(way))
    if tile then
        self.x, self.y = tile.x, tile.y
    end
end

---@return boolean
function Monster:can_retreat() return #self:openings("away") > 0 end

---@param steps integer
function Monster:cry(steps)
    local board = self.home.board
    local _, earshot = board:reach(self.x, self.y, steps)
    for _, other in ipairs(self.home.monsters) do
        if other ~= self and earshot[board:key(other.x, other.y)] then
            other.machine:raise("noise")
        end
    end
end

-- The keys of the tiles in a straight line toward the hero, up to a wall or another monster.
---@param length number
---@return table<integer, boolean>
function Monster:line(length)
    local home, keys = self.home, {}
    local dx, dy = home.hero.x - self.x, home.hero.y - self.y
    if math.abs(dx) > math.abs(dy) then
        dx, dy = dx > 0 and 1 or -1, 0
    else
        dx, dy = 0, dy > 0 and 1 or -1
    end
    local steps, x, y = 1, self.x + dx, self.y + dy
    while steps <= length and home.board:movable(x, y) and not home:monster_at(x, y) do
        keys[home.board:key(x, y)] = true
        steps, x, y = steps + 1, x + dx, y + dy
    end
    return keys
end

---@param keys table<integer, boolean>
---@return boolean
function Monster:hero_among(keys) return keys[self.home.board:key(self.home.hero.x, self.home.hero.y)] == true end

---@param length integer
function Monster:mark(length) self.marks = self:line(length) end

---@return boolean
function Monster:in_line() return self:hero_among(self:line(math.huge)) end

---@return boolean
function Monster:hero_on_mark() return self:hero_among(self.marks) end

---@param damage integer
function Monster:strike(damage)
    self.game.damage = self.game.damage + damage
    self.game:say("The " .. self.name .. " hits you for {n}.", damage)
end

---@param item string
function Monster:drop(item) self.home:drop(item, self.x, self.y) end

---@param experience integer
function Monster:die(experience)
    self.dead, self.game.earned = true, self.game.earned + experience
end

---@param sides integer
---@return integer
function Monster:roll(sides) return self.game:roll(sides) end

---@return integer
function Monster:floor() return self.home.number end

---@return string
function Monster:rank() return self.spawned_as end

---@return integer
function Monster:distance() return self.home:distance(self.x, self.y) end

---@return integer
function Monster:blow() return self.force end

return Monster
