-- The record of a board's blind areas. A move costs what it reaches, whatever the board's size.

---@alias BlindLevel "none"|"open"|"blind"|"dark"

---@class Sight
---@field board Board
---@field states table<integer, "visible"|"hidden"|"dark"> By the tile's key. Absent means hidden.
---@field in_dark_area table<integer, boolean>
---@field lit integer[] The tiles of dark areas that the next move must darken.
---@field opened table<Area, boolean> The open areas that need no revealing again.
local Sight = {STARTS = {none = "visible", open = "hidden", blind = "hidden", dark = "dark"}}
Sight.__index = Sight

---@param board Board
---@return Sight
function Sight.new(board)
    return setmetatable({board = board, states = {}, in_dark_area = {}, lit = {}, opened = {}}, Sight)
end

function Sight:fill()
    self.in_dark_area, self.lit, self.opened = {}, {}, {}
    for _, area in ipairs(self.board.areas) do
        for x, y in area:coordinates() do
            local key = self.board:key(x, y)
            self.states[key] = Sight.STARTS[area.blind_level]
            if area.blind_level == "dark" then
                self.in_dark_area[key] = true
                -- A later area may start this tile otherwise.
                self.lit[#self.lit + 1] = key
            end
        end
    end
end

---@param x integer
---@param y integer
function Sight:show(x, y)
    local key = self.board:key(x, y)
    self.states[key] = "visible"
    if self.in_dark_area[key] then
        self.lit[#self.lit + 1] = key
    end
end

---@param area Area
function Sight:reveal(area)
    local lit_before = #self.lit
    for x, y in area:coordinates() do
        self:show(x, y)
    end
    self.opened[area] = #self.lit == lit_before
end

---@param reached Spot[]
function Sight:open(reached)
    for _, key in ipairs(self.lit) do
        self.states[key] = "dark"
    end
    self.lit = {}
    local revealed = {}
    for _, spot in ipairs(reached) do
        self:show(spot.x, spot.y)
        for _, area in ipairs(self.board:areas_for(spot.x, spot.y)) do
            if area.blind_level == "open" and not self.opened[area] and not revealed[area] then
                revealed[area] = true
                self:reveal(area)
            end
        end
    end
end

return Sight
