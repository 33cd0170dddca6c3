-- The tiles and areas of a dungeon, and what has been seen of them.

local Area = require("dungeon.area")
local Random = require("dungeon.random")
local Sight = require("dungeon.sight")

local GLYPHS = {wall = "#", room = ".", road = "+"}
local STEPS = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}}

-- The levels of rooms and roads in each blind mode.
local MODES = {
    normal = {room = "open", road = "blind"},
    none = {room = "none", road = "none"},
    blind = {room = "blind", road = "blind"},
}

---@class Board: Area
---@field random Random
---@field blocks Block[]
---@field rooms Area[]
---@field roads Area[]
---@field areas Area[] The rooms, then the roads.
---@field has_blind_mode boolean
---@field private columns Tile[][]
---@field private areas_by_column Area[][]? Made when first needed.
---@field private sight Sight?
local Board = setmetatable({GLYPHS = GLYPHS, STEPS = STEPS}, Area)
Board.__index = Board

-- A board of solid wall.
---@param width integer
---@param height integer
---@param random Random
---@return Board
function Board.new(width, height, random)
    local self = setmetatable({}, Board)
    for name, value in pairs(Area.new(self, "board", 0, 0, width - 1, height - 1)) do
        self[name] = value
    end
    self.random, self.has_blind_mode = random, false
    self.blocks, self.rooms, self.roads, self.areas, self.columns = {}, {}, {}, {}, {}
    for x = 0, self.right do
        local column = {}
        for y = 0, self.bottom do
            column[y] = "wall"
        end
        self.columns[x] = column
    end
    return self
end

-- Digs out a room or a road. A road leaves the tiles of a room as they are.
---@param kind "room"|"road"
---@param left integer
---@param top integer
---@param right integer
---@param bottom integer
---@return Area
function Board:dig(kind, left, top, right, bottom)
    local whole = Random.is_whole
    if not (whole(left) and whole(top) and whole(right) and whole(bottom) and 0 < left and left <= right
            and right < self.right and 0 < top and top <= bottom and bottom < self.bottom) then
        error(("a %s from (%s, %s) to (%s, %s) does not lie inside the board's border"):format(
            kind, tostring(left), tostring(top), tostring(right), tostring(bottom)), 2)
    end
    local area = Area.new(self, kind, left, top, right, bottom)
    table.insert(kind == "room" and self.rooms or self.roads, area)
    table.insert(self.areas, kind == "room" and #self.rooms or #self.areas + 1, area)
    self.areas_by_column = nil
    for x = left, right do
        local column = self.columns[x]
        for y = top, bottom do
            column[y] = column[y] == "room" and "room" or kind
        end
    end
    return area
end

---@param x integer
---@param y integer
---@return Tile
function Board:tile(x, y)
    local column = self.columns[x]
    return column and column[y] or "out"
end

---@param x integer
---@param y integer
---@return boolean
function Board:is_wall(x, y)
    return self:tile(x, y) == "wall"
end

---@param x integer
---@param y integer
---@return boolean
function Board:is_room(x, y)
    return self:tile(x, y) == "room"
end

---@param x integer
---@param y integer
---@return boolean
function Board:is_road(x, y)
    return self:tile(x, y) == "road"
end

---@param x integer
---@param y integer
---@return boolean
function Board:movable(x, y)
    local tile = self:tile(x, y)
    return tile == "room" or tile == "road"
end

-- The rooms and roads that hold a tile, in the order of `areas`.
---@param x integer
---@param y integer
---@return Area[]
function Board:areas_for(x, y)
    if not self.areas_by_column then
        local index = {}
        for _, area in ipairs(self.areas) do
            for column = area.left, area.right do
                index[column] = index[column] or {}
                table.insert(index[column], area)
            end
        end
        self.areas_by_column = index
    end
    local found = {}
    for _, area in ipairs(self.areas_by_column[x] or {}) do
        if area.top <= y and y <= area.bottom then
            found[#found + 1] = area
        end
    end
    return found
end

-- A number for each tile of the board, to key a table with.
---@param x integer
---@param y integer
---@return integer
function Board:key(x, y)
    return x * self.height + y + 1
end

---@class Spot
---@field x integer
---@field y integer
---@field steps integer From where the walk began.
---@field from Spot? The tile before it.

-- The movable tiles within `range` orthogonal steps, nearest first.
---@param x integer
---@param y integer
---@param range number
---@param may_enter? fun(x: integer, y: integer): boolean Narrows the tiles further.
---@return Spot[] list
---@return table<integer, Spot> by_key
function Board:reach(x, y, range, may_enter)
    local list = {{x = x, y = y, steps = 0}}
    local by_key = {[self:key(x, y)] = list[1]}
    for _, spot in ipairs(list) do
        if spot.steps + 1 > range then
            break
        end
        for _, step in ipairs(STEPS) do
            local to_x, to_y = spot.x + step[1], spot.y + step[2]
            local key = self:key(to_x, to_y)
            if not by_key[key] and self:movable(to_x, to_y) and (not may_enter or may_enter(to_x, to_y)) then
                by_key[key] = {x = to_x, y = to_y, steps = spot.steps + 1, from = spot}
                list[#list + 1] = by_key[key]
            end
        end
    end
    return list, by_key
end

-- Turns blind areas on, hides everything, and sets the level of every area.
---@param mode? "normal"|"none"|"blind"
function Board:set_blind_mode(mode)
    local levels = MODES[mode or "normal"]
    if not levels then
        error("a blind mode is normal, none or blind, not " .. tostring(mode), 2)
    end
    self.has_blind_mode, self.sight = true, Sight.new(self)
    for _, area in ipairs(self.areas) do
        area.blind_level = levels[area.kind]
    end
end

-- Overrides the level of one room or road. Call `fill_blind` afterwards.
---@param area Area
---@param level BlindLevel
function Board:set_blind(area, level)
    if not Sight.STARTS[level] then
        error("a blind level is none, open, blind or dark, not " .. tostring(level), 2)
    elseif type(area) ~= "table" or area.board ~= self or area.kind ~= "room" and area.kind ~= "road" then
        error("only a room or road of this board has a blind level", 2)
    end
    area.blind_level = level
end

-- Resets the tiles of each area to how its level starts.
function Board:fill_blind()
    if self.sight then
        self.sight:fill()
    end
end

-- Darkens the dark areas, then reveals what lies within `range` steps.
---@param x integer
---@param y integer
---@param range integer
function Board:open_blind(x, y, range)
    if self.sight and self:movable(x, y) and range >= 0 then
        self.sight:open((self:reach(x, y, range)))
    end
end

---@param x integer
---@param y integer
---@return boolean
function Board:visible(x, y)
    return self:tile(x, y) ~= "out" and (not self.sight or self.sight.states[self:key(x, y)] == "visible")
end

---@param x integer
---@param y integer
---@return boolean
function Board:invisible(x, y)
    return not self:visible(x, y)
end

---@param x integer
---@param y integer
---@return boolean
function Board:is_dark(x, y)
    return self.sight ~= nil and self:movable(x, y) and self.sight.states[self:key(x, y)] == "dark"
end

-- A line for each row, with a space for each tile that is not visible.
---@return string
function Board:text()
    local lines, row = {}, {}
    for y = 0, self.bottom do
        for x = 0, self.right do
            row[x + 1] = (not self.sight or self:visible(x, y)) and GLYPHS[self.columns[x][y]] or " "
        end
        lines[y + 1] = table.concat(row)
    end
    return table.concat(lines, "\n")
end
Board.__tostring = Board.text

return Board
