-- Shows that every check of every invariant can fail: each line damages a sound board, or asks it
-- for more than it was made for.

local cases = require("cases")
local dungeon = require("dungeon")
local invariants = require("invariants")
local request_for = require("requests")

local function block_with(board, field)
    for _, block in ipairs(board.blocks) do
        if block[field] then
            return block
        end
    end
end

local function asking(name, value)
    return function(_, request) request.parameters[name] = value end
end

-- After the first look, whatever was seen before it is forgotten.
local function forgetful(board)
    local open_blind, visible, before = board.open_blind, board.visible, {}
    function board.open_blind(...)
        for x, y in board:coordinates() do
            before[board:key(x, y)] = visible(board, x, y)
        end
        open_blind(...)
    end
    function board.visible(_, x, y) return visible(board, x, y) and not before[board:key(x, y)] end
end

local DAMAGE = {
    {1, "the size is wrong", function(_, request) request.width = 31 end},
    {1, "the tiles end elsewhere", function(board) board.columns[3][40] = "wall" end},
    {1, "the border has a hole", function(board) board.columns[29][5] = "road" end},
    {2, "a tile is cut off", function(board) board.columns[0][0] = "road" end},
    {3, "too many blocks", asking("max_block_count", 2)},
    {3, "too deep", function(board, request) request.parameters.max_depth, board.blocks[1].depth = 9, 10 end},
    {3, "too small", asking("min_block_size", 20)},
    {3, "blocks overlap", function(board) board.blocks[1].right = board.blocks[1].right + 1 end},
    {3, "leave a gap", function(board) table.remove(board.blocks) end},
    {4, "nothing, or both", function(board) block_with(board, "room").crossing = {x = 1, y = 1} end},
    {4, "a room leaves", function(board) board.rooms[1].right = block_with(board, "room").right - 1 end},
    {4, "a crossing leaves", function(board) block_with(board, "crossing").crossing.y = 0 end},
    {4, "is no road", function(board)
        local point = block_with(board, "crossing").crossing
        board.columns[point.x][point.y] = "wall"
    end},
    {4, "rooms touch", function(board)
        local room = board.rooms[1]
        board.rooms[2] = {left = room.right + 1, right = room.right + 1, top = room.top - 1, bottom = room.top - 1}
    end},
    {4, "not those of the blocks", function(board) table.remove(board.rooms) end},
    {4, "a road overlaps", function(board) table.insert(board.roads, board.rooms[1]) end},
    {5, "out of range", function(board) board.rooms[1].right = board.rooms[1].left + 2 end},
    {5, "out of range", asking("max_room_size", 4)},
    {5, "could be larger", asking("min_room_size", 40)},
    {6, "too few rooms", asking("min_room_count", 99)},
    {6, "too many rooms", asking("max_room_count", 2)},
    {6, "could still be cut", function(board, request)
        board.blocks, request.parameters.min_room_count = {{width = 14, height = 7, depth = 1}}, 99
    end},
    {7, "not the rooms and roads", function(board) table.remove(board.areas) end},
    {7, "out of order", function(board) table.insert(board.areas, table.remove(board.areas, 1)) end},
    {7, "a road is wide", function(board) board.roads[1].left, board.roads[1].top = 0, 0 end},
    {7, "disagrees", function(board) board.columns[board.rooms[1].left][board.rooms[1].top] = "road" end},
    {7, "a random point", function(board) board.rooms[1].random_point = function() return 0, 0 end end},
    {8, "a second board differs", function(_, request) request.seed = request.seed + 1 end},
    {8, "the hall is wrong", function(_, request)
        request.create = function(width, height, seed) return dungeon.create(width, height, seed) end
    end},
    {9, "sight shrank", forgetful},
    {9, "sight differs", function(board)
        local original = board.open_blind
        board.open_blind = function(_, x, y, range) original(board, x, y, range + 1) end
    end},
    {9, "darkness differs", function(board) board.is_dark = function() return false end end},
}

-- The first seed whose board has a crossing and three rooms.
local function sound_board()
    for seed = 1, 100 do
        local board = dungeon.create(30, 40, seed)
        if block_with(board, "crossing") and #board.rooms >= 3 then
            return board, request_for("30x40", seed)
        end
    end
end

local all = {}
for index, damage in ipairs(DAMAGE) do
    all[("%02d invariant %d: %s"):format(index, damage[1], damage[2])] = function()
        invariants[damage[1]](sound_board())
        local board, request = sound_board()
        damage[3](board, request)
        cases.refuses(damage[2], invariants[damage[1]], board, request)
    end
end
cases.run(all)
