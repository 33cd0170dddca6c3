-- A board under construction: the geometry that the generator, or a game's own step, works with.

local Area = require("dungeon.area")
local Random = require("dungeon.random")

---@alias Side "left"|"right"|"top"|"bottom"

---@class Block: Area
---@field id integer Its place in `board.blocks`.
---@field depth integer How many cuts made it.
---@field role? "room"|"crossing"
---@field room Area?
---@field crossing {x: integer, y: integer}?
---@field links Block[] The blocks that it is linked to.
---@field exits table<Side, Area>

-- Two neighbours. The first is the left or the upper one.
---@class Pair
---@field first Block
---@field second Block
---@field side_by_side boolean

---@class Plan
---@field board Board
---@field random Random
local Plan = {}
Plan.__index = Plan

---@param area Area
---@param id integer
---@param depth integer
---@return Block
local function make_block(area, id, depth)
    local block = area --[[@as Block]]
    block.id, block.depth, block.links, block.exits = id, depth, {}, {}
    block.board.blocks[id] = block
    return block
end

-- Starts with the whole board as one block.
---@param board Board
---@return Plan
function Plan.new(board)
    make_block(Area.new(board, "block", 0, 0, board.right, board.bottom), 1, 0)
    return setmetatable({board = board, random = board.random}, Plan)
end

-- Replaces a block with two. The first takes its place in the list, and the second goes last.
---@param block Block
---@param axis "width"|"height" The side that is divided.
---@param length integer That side of the first part.
---@return Block first
---@return Block second
function Plan:split(block, axis, length)
    local board = self.board
    if board.blocks[block.id] ~= block then
        error("that block has already been split", 2)
    elseif axis ~= "width" and axis ~= "height" then
        error("an axis is width or height, not " .. tostring(axis), 2)
    elseif not Random.is_whole(length) or length < 4 or block[axis] - length < 4 then
        error(("a cut at %s of a %s of %d leaves a part with no interior"):format(
            tostring(length), axis, block[axis]), 2)
    end
    local left, top, right, bottom = block.left, block.top, block.right, block.bottom
    if axis == "width" then
        left = left + length
        right = left - 1
    else
        top = top + length
        bottom = top - 1
    end
    local depth = block.depth + 1
    return make_block(Area.new(board, "block", block.left, block.top, right, bottom), block.id, depth),
        make_block(Area.new(board, "block", left, top, block.right, block.bottom), #board.blocks + 1, depth)
end

---@param block Block
---@param x integer
---@param y integer
---@param width integer
---@param height integer
function Plan:place_room(block, x, y, width, height)
    block.role, block.room = "room", self.board:dig("room", x, y, x + width - 1, y + height - 1)
end

---@param block Block
---@param x integer
---@param y integer
function Plan.place_crossing(_, block, x, y)
    block.role, block.crossing = "crossing", {x = x, y = y}
end

-- A straight road between two tiles, in either order.
---@param x1 integer
---@param y1 integer
---@param x2 integer
---@param y2 integer
---@return Area
function Plan:dig_road(x1, y1, x2, y2)
    if x1 ~= x2 and y1 ~= y2 then
        error("a road is straight, so its ends share a row or a column", 2)
    end
    return self.board:dig("road", math.min(x1, x2), math.min(y1, y2), math.max(x1, x2), math.max(y1, y2))
end

-- A road to the block's edge, from its crossing or from just outside its room.
---@param block Block
---@param side Side
---@param offset integer How far along the room's side it starts, from 0.
function Plan:dig_exit(block, side, offset)
    local room, level = block.room, side == "left" or side == "right"
    local x, y
    if room then
        local outside = room[side] + ((side == "left" or side == "top") and -1 or 1)
        x, y = level and outside or room.left + offset, level and room.top + offset or outside
    elseif block.crossing then
        x, y = block.crossing.x, block.crossing.y
    else
        error(("block %d has neither a room nor a crossing"):format(block.id), 2)
    end
    block.exits[side] = self:dig_road(x, y, level and block[side] or x, level and y or block[side])
end

-- Joins the facing exits of two neighbours, along the last column or row of the first.
---@param pair Pair
function Plan:join_exits(pair)
    local first, second = pair.first, pair.second
    if pair.side_by_side then
        self:dig_road(first.right, first.exits.right.top, first.right, second.exits.left.top)
    else
        self:dig_road(first.exits.bottom.left, first.bottom, second.exits.top.left, first.bottom)
    end
end

-- Every two blocks that share a stretch of edge.
---@return Pair[]
function Plan:neighbour_pairs()
    local found = {}
    for _, sides in ipairs({{"left", "right", "top", "bottom"}, {"top", "bottom", "left", "right"}}) do
        local near, far, low, high = sides[1], sides[2], sides[3], sides[4]
        local starting_at = {}
        for _, block in ipairs(self.board.blocks) do
            starting_at[block[near]] = starting_at[block[near]] or {}
            table.insert(starting_at[block[near]], block)
        end
        for _, first in ipairs(self.board.blocks) do
            for _, second in ipairs(starting_at[first[far] + 1] or {}) do
                if first[low] <= second[high] and second[low] <= first[high] then
                    found[#found + 1] = {first = first, second = second, side_by_side = near == "left"}
                end
            end
        end
    end
    return found
end

return Plan
