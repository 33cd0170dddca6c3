-- The nine invariants of a board. They are worked out from its public fields and queries alone,
-- and share no code with the library.
--
-- Each takes the board and the request that made it: {width, height, seed, parameters, create}.

local AROUND = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}}

local function need(condition, message)
    if not condition then
        error(message, 0)
    end
end

local function limits(parameters)
    local function maximum(name)
        return (parameters[name] or 0) > 0 and parameters[name] or math.huge
    end
    local it = {blocks = maximum("max_block_count"), depth = maximum("max_depth")}
    it.longest = math.max(maximum("max_room_size"), 4)
    it.shortest = math.min(math.max(parameters.min_room_size or 4, 4), it.longest)
    it.side = math.max(parameters.min_block_size or it.shortest + 3, 7)
    it.fewest = math.max(parameters.min_room_count or 2, 1)
    it.most = math.max(maximum("max_room_count"), it.fewest)
    return it
end

local function at(x, y)
    return x * 4096 + y
end

local function each_tile(area, visit)
    for x = area.left, area.right do
        for y = area.top, area.bottom do
            visit(x, y)
        end
    end
end

local function inside(area, x, y)
    return x >= area.left and x <= area.right and y >= area.top and y <= area.bottom
end

local function is_floor(board, x, y)
    return board:tile(x, y) == "room" or board:tile(x, y) == "road"
end

-- The set of floor tiles within `range` steps, found ring by ring.
local function flood(board, x, y, range)
    local found, ring, steps = {[at(x, y)] = true}, {{x, y}}, 0
    while #ring > 0 and steps < range do
        local next_ring = {}
        for _, tile in ipairs(ring) do
            for _, step in ipairs(AROUND) do
                local to_x, to_y = tile[1] + step[1], tile[2] + step[2]
                if is_floor(board, to_x, to_y) and not found[at(to_x, to_y)] then
                    found[at(to_x, to_y)] = true
                    next_ring[#next_ring + 1] = {to_x, to_y}
                end
            end
        end
        ring, steps = next_ring, steps + 1
    end
    return found
end

local function size_and_border(board, request)
    local width, height = request.width, request.height
    need(board.left == 0 and board.top == 0 and board.right == width - 1 and board.bottom == height - 1
        and board.width == width and board.height == height, "the size is wrong")
    each_tile({left = -1, top = -1, right = width, bottom = height}, function(x, y)
        need((board:tile(x, y) == "out") == not inside(board, x, y), "the tiles end elsewhere")
        local border = inside(board, x, y) and (x == 0 or y == 0 or x == width - 1 or y == height - 1)
        need(not border or board:tile(x, y) == "wall", "the border has a hole")
    end)
end

local function connected(board)
    local region = flood(board, board.rooms[1].left, board.rooms[1].top, math.huge)
    each_tile(board, function(x, y)
        need(not board:movable(x, y) or region[at(x, y)], "a tile is cut off")
    end)
end

local function blocks_tile_the_board(board, request)
    local it, covered = limits(request.parameters), {}
    need(#board.blocks <= it.blocks and #board.blocks <= 2 ^ it.depth, "there are too many blocks")
    for _, block in ipairs(board.blocks) do
        need(block.depth <= it.depth, "a block is too deep")
        need(block.right - block.left + 1 >= math.min(it.side, board.width)
            and block.bottom - block.top + 1 >= math.min(it.side, board.height), "a block is too small")
        each_tile(block, function(x, y)
            need(inside(board, x, y) and not covered[at(x, y)], "blocks overlap, or leave the board")
            covered[at(x, y)] = true
        end)
    end
    each_tile(board, function(x, y) need(covered[at(x, y)], "the blocks leave a gap") end)
end

local function one_thing_in_each_block(board)
    local owner, housed, count = {}, {}, 0
    for _, block in ipairs(board.blocks) do
        local room, point = block.room, block.crossing
        local interior = {left = block.left + 1, top = block.top + 1}
        interior.right, interior.bottom = block.right - 2, block.bottom - 2
        need((room == nil) ~= (point == nil), "a block has nothing, or both")
        if room then
            need(inside(interior, room.left, room.top) and inside(interior, room.right, room.bottom),
                "a room leaves its interior")
            housed[room], count = true, count + 1
        else
            need(inside(interior, point.x, point.y), "a crossing leaves its interior")
            need(board:tile(point.x, point.y) == "road", "a crossing is no road")
        end
    end
    for _, room in ipairs(board.rooms) do
        each_tile({left = room.left - 1, top = room.top - 1, right = room.right + 1, bottom = room.bottom + 1},
            function(x, y) need(not owner[at(x, y)], "rooms touch") end)
        each_tile(room, function(x, y) owner[at(x, y)] = true end)
        need(housed[room] and #board.rooms == count, "the rooms are not those of the blocks")
    end
    for _, road in ipairs(board.roads) do
        each_tile(road, function(x, y) need(not owner[at(x, y)], "a road overlaps a room") end)
    end
end

local function room_sizes(board, request)
    local it = limits(request.parameters)
    for _, block in ipairs(board.blocks) do
        for low, high in pairs(block.room and {left = "right", top = "bottom"} or {}) do
            local side = block.room[high] - block.room[low] + 1
            need(side >= 4 and side <= it.longest, "a room's side is out of range")
            need(side >= math.min(it.shortest, block[high] - block[low] - 2), "a room could be larger")
        end
    end
end

local function room_count(board, request)
    local it = limits(request.parameters)
    need(#board.rooms >= math.min(it.fewest, #board.blocks), "there are too few rooms")
    need(#board.rooms <= it.most, "there are too many rooms")
    for _, block in ipairs(#board.rooms < it.fewest and board.blocks or {}) do
        need(math.max(block.width, block.height) < 2 * it.side or block.depth >= it.depth
            or #board.blocks >= it.blocks, "a block could still be cut")
    end
end

local function tiles_agree(board)
    local listed = {}
    need(#board.areas == #board.rooms + #board.roads, "the areas are not the rooms and roads")
    for index, area in ipairs(board.areas) do
        local kind = index <= #board.rooms and "room" or "road"
        need(area == (board.rooms[index] or board.roads[index - #board.rooms]), "the areas are out of order")
        need(kind == "room" or area.left == area.right or area.top == area.bottom, "a road is wide")
        each_tile(area, function(x, y) listed[at(x, y)] = kind end)
    end
    each_tile(board, function(x, y)
        need(board:tile(x, y) == (listed[at(x, y)] or "wall"), "a tile disagrees with the lists")
    end)
    for _, list in ipairs({{board}, board.blocks, board.areas}) do
        for _, area in ipairs(list) do
            need(inside(area, area:random_point()), "a random point is outside")
        end
    end
end

local function describe(board)
    local parts = {board:text()}
    for _, list in ipairs({board.blocks, board.areas}) do
        for _, area in ipairs(list) do
            parts[#parts + 1] = table.concat({area.left, area.top, area.right, area.bottom}, " ")
        end
    end
    return table.concat(parts, "\n")
end

local function repeatable(board, request)
    need(describe(board) == describe(request.create(request.width, request.height, request.seed, request.parameters)),
        "a second board differs")
    for _, parameters in ipairs({{max_block_count = 1}, {min_block_size = 40}}) do
        parameters.min_room_size = 40
        local rooms = request.create(30, 40, request.seed, parameters).rooms
        need(#rooms == 1 and rooms[1].width == 27 and rooms[1].height == 37, "the hall is wrong")
    end
end

-- What open_blind should make of `model`, a table of "visible", "dark" or "hidden".
local function look(board, levels, model, x, y, range)
    local reached = flood(board, x, y, range)
    for area, level in pairs(levels) do
        if level == "dark" then
            each_tile(area, function(tile_x, tile_y) model[at(tile_x, tile_y)] = "dark" end)
        end
    end
    for area, level in pairs(levels) do
        local touched = false
        each_tile(area, function(tile_x, tile_y) touched = touched or reached[at(tile_x, tile_y)] end)
        if touched and level == "open" then
            each_tile(area, function(tile_x, tile_y) model[at(tile_x, tile_y)] = "visible" end)
        end
    end
    for key in pairs(reached) do
        model[key] = "visible"
    end
end

local function visibility(board, request)
    local state = request.seed % 65537
    local function roll(sides)
        state = (state * 75 + 74) % 65537
        return state % sides + 1
    end
    local mode = ({"normal", "none", "blind"})[roll(3)]
    local levels, model, in_dark, was_visible = {}, {}, {}, {}
    board:set_blind_mode(mode)
    for index, area in ipairs(board.areas) do
        levels[area] = mode ~= "normal" and mode or index <= #board.rooms and "open" or "blind"
        if roll(2) == 1 then
            levels[area] = ({"none", "open", "blind", "dark"})[roll(4)]
            board:set_blind(area, levels[area])
        end
        each_tile(area, function(x, y)
            model[at(x, y)] = ({none = "visible", dark = "dark"})[levels[area]] or "hidden"
            in_dark[at(x, y)] = in_dark[at(x, y)] or levels[area] == "dark"
        end)
    end
    board:fill_blind()
    for _ = 1, 5 do
        each_tile(board, function(x, y)
            local key, visible = at(x, y), board:visible(x, y)
            need(visible or in_dark[key] or not was_visible[key], "sight shrank")
            need(visible == (model[key] == "visible"), "sight differs from the search")
            need(board:is_dark(x, y) == (model[key] == "dark"), "darkness differs from the search")
            was_visible[key] = visible
        end)
        local area, range = board.areas[roll(#board.areas)], roll(9) - 1
        local x, y = area.left + roll(area.width) - 1, area.top + roll(area.height) - 1
        board:open_blind(x, y, range)
        look(board, levels, model, x, y, range)
    end
end

return {
    size_and_border, connected, blocks_tile_the_board, one_thing_in_each_block, room_sizes, room_count,
    tiles_agree, repeatable, visibility,
    describe = describe,
}
