-- A rectangle of a board, with both ends included. The top left tile of a board is (0, 0).

---@alias Tile "wall"|"room"|"road"|"out"

---@class Area
---@field board Board
---@field kind "board"|"block"|"room"|"road"
---@field left integer
---@field top integer
---@field right integer
---@field bottom integer
---@field width integer
---@field height integer
---@field blind_level BlindLevel? Of a room or road, once the board has a blind mode.
local Area = {}
Area.__index = Area

---@param board Board
---@param kind string
---@param left integer
---@param top integer
---@param right integer
---@param bottom integer
---@return Area
function Area.new(board, kind, left, top, right, bottom)
    return setmetatable({
        board = board, kind = kind,
        left = left, top = top, right = right, bottom = bottom,
        width = right - left + 1, height = bottom - top + 1,
    }, Area)
end

---@param x integer
---@param y integer
---@return boolean
function Area:contains(x, y)
    return self.left <= x and x <= self.right and self.top <= y and y <= self.bottom
end

---@param random Random? By default the board's own, which goes on from its seed.
---@return integer x
---@return integer y
function Area:random_point(random)
    random = random or self.board.random
    local x = random:range_rand(self.left, self.right)
    return x, random:range_rand(self.top, self.bottom)
end

-- `for x, y in area:coordinates()`, with x outermost.
---@return fun(): integer?, integer?
function Area:coordinates()
    local x, y = self.left, self.top - 1
    return function()
        y = y + 1
        if y > self.bottom then
            x, y = x + 1, self.top
        end
        if x <= self.right then
            return x, y
        end
    end
end

-- `for x, y, tile in area:tiles()`, with x outermost.
---@return fun(): integer?, integer?, Tile?
function Area:tiles()
    local next_point = self:coordinates()
    return function()
        local x, y = next_point()
        if x and y then
            return x, y, self.board:tile(x, y)
        end
    end
end

return Area
