-- The library's interface, and the chances and shapes that the invariants leave open.

local Board = require("dungeon.board")
local cases = require("cases")
local dungeon = require("dungeon")
local invariants = require("invariants")

local about, equal, refuses = cases.about, cases.equal, cases.refuses
local Random, create = dungeon.Random, dungeon.create
local test = {}

local function tally(trials, draw)
    local counts = setmetatable({}, {__index = function() return 0 end})
    for trial = 1, trials do
        local value = draw(trial)
        counts[value] = counts[value] + 1
    end
    return counts
end

-- A room from (10, 8) to (13, 11), and a road along row 10 that leads to it.
local function room_and_road()
    local board = Board.new(16, 14, Random.new(1))
    local road = board:dig("road", 1, 10, 9, 10)
    return board, board:dig("room", 10, 8, 13, 11), road
end

function test.seeds_are_numbers_or_digits()
    equal(Random.new(12345):next(), Random.new("012345"):next())
    equal(Random.new(-1):next(), Random.new("18446744073709551615"):next())
    equal(Random.new(2 ^ 53 - 1):next(), Random.new("9007199254740991"):next())
    for _, seed in ipairs({1.5, 2 ^ 53, 0 / 0, "", "1e3", "18446744073709551616", true}) do
        refuses("a seed is", Random.new, seed)
    end
end

function test.draws_are_fair()
    local random = Random.new(1)
    about(tally(3000, function() return random:bool_rand() end)[true], 3000, 1 / 2)
    local ranged = tally(3000, function() return random:range_rand(-1, 1) end)
    local chosen = tally(3000, function() return random:choice({"a", "b", "c"}) end)
    local weighted = tally(3000, function() return random:select_rand({3, 2, 1, 0}) end)
    for i = 1, 3 do
        about(ranged[i - 2], 3000, 1 / 3)
        about(chosen[("abc"):sub(i, i)], 3000, 1 / 3)
        about(weighted[i], 3000, (4 - i) / 6)
    end
    equal(weighted[4], 0)
    about(tally(3000, function() return random:dice(2, 6) end)[7], 3000, 1 / 6)
    -- A plain remainder would give the lowest third half of the draws.
    about(tally(3000, function() return random:range_rand(1, 3 * 2 ^ 51) <= 2 ^ 51 end)[true], 3000, 1 / 3)
end

function test.draws_at_the_edges()
    local random = Random.new(1)
    equal(random:range_rand(5, 5), 5)
    equal(random:range_rand(5, 2), 5)
    equal(random:select_rand({0, 0}), -1)
    equal(random:select_rand({}), -1)
    equal(random:select_rand({0, 4, 0}), 2)
    equal(random:dice(0, 6), 0)
    equal(random:dice(-2, 6), 0)
    equal(random:dice(5, 1), 5)
    equal(random:choice({}), nil)
    refuses("a weight is", random.select_rand, random, {1, -1})
    refuses("whole numbers", random.range_rand, random, 0, 1.5)
end

function test.bad_arguments_are_errors()
    for _, side in ipairs({6, 1001, 7.5, "30", -7}) do
        refuses("the width must be", create, side, 30, 1)
        refuses("the height must be", create, 30, side, 1)
    end
    refuses("a seed is", create, 30, 30)
    refuses("no parameter rooms", create, 30, 30, 1, {rooms = 1})
    refuses("max_depth must be a whole number", create, 30, 30, 1, {max_depth = 1.5})
    refuses("a step is", create, 30, 30, 1, {}, {dig = print})
end

function test.parameters_yield_by_priority()
    for seed = 1, 20 do
        equal(#create(30, 40, seed, {max_room_count = 1}).rooms, 2)
        equal(#create(30, 40, seed, {max_room_count = 1, min_room_count = 1}).rooms, 1)
        equal(#create(30, 40, seed, {max_block_count = 3, min_room_count = 9}).rooms, 3)
        equal(#create(80, 80, seed, {max_depth = 2, min_room_count = 9}).rooms, 4)
        equal(#create(30, 40, seed, {max_block_count = 1}).roads, 0)
        equal(create(30, 40, seed, {cross_road_ratio = 10, max_depth = -1}):text(), create(30, 40, seed):text())
    end
    equal(#create(14, 7, 1, {min_room_size = 5}).blocks, 1)
    equal(#create(14, 7, 1, {min_room_size = 5, min_block_size = 0}).blocks, 2)
    equal(create(30, 40, 1, {min_room_size = 2 ^ 40}).rooms[1].height, 37)
end

function test.cuts_follow_their_chances()
    local upright = tally(300, function(seed) return create(30, 30, seed, {max_depth = 1}).blocks[1].height end)
    about(upright[30], 300, 1 / 2)
    local counts = tally(300, function(seed)
        local blocks = create(30, 30, seed, {max_depth = 2}).blocks
        for _, block in ipairs(blocks) do
            assert(block.depth < 2 or block.width < 30 and block.height < 30, "the axis did not alternate")
            assert(block.depth > 1 or block.room, "a great block is no room")
        end
        return #blocks
    end)
    about(counts[4], 300, 1 / 2)
    equal(counts[3] + counts[4], 300)
end

function test.the_largest_block_is_topped_up()
    local builder, cuts = dungeon.start(90, 90, 3, {min_room_count = 60}), 0
    local split = builder.plan.split
    builder.plan.split = function(plan, block, ...)
        for _, other in ipairs(builder.machine:is_in("TopUp") and plan.board.blocks or {}) do
            assert(math.max(other.width, other.height) < 14 or other.width * other.height <= block.width * block.height)
            cuts = cuts + 1
        end
        return split(plan, block, ...)
    end
    equal(#builder:finish().blocks, 60)
    assert(cuts > 0)
end

function test.crossings_follow_their_chance_and_have_ways_out()
    local deep, crossings = 0, 0
    for seed = 1, 60 do
        local builder = dungeon.start(80, 80, seed, {cross_road_ratio = 4, min_room_count = 1})
        for _, block in ipairs(builder:finish().blocks) do
            deep, crossings = deep + (block.depth > 1 and 1 or 0), crossings + (block.crossing and 1 or 0)
            assert(block.room or #block.links >= math.min(2, #builder.neighbours[block.id]), "a needless dead end")
        end
    end
    about(crossings, deep, 0.4)
end

function test.links_are_a_tree_and_a_quarter_of_the_rest()
    local spare, loops = 0, 0
    for seed = 1, 60 do
        local builder = dungeon.start(80, 80, seed, {cross_road_ratio = 0})
        local board, links, exits = builder:finish(), 0, 0
        for _, block in ipairs(board.blocks) do
            links = links + #block.links / 2
            for _ in pairs(block.exits) do
                exits = exits + 1
            end
        end
        equal(#board.roads, exits + links)
        spare, loops = spare + #builder.pairs - (#board.blocks - 1), loops + links - (#board.blocks - 1)
    end
    about(loops, spare, 1 / 4)
end

function test.each_step_can_be_replaced()
    local steps = {}
    function steps.cut(plan) plan:split(plan.board.blocks[1], "width", 10) end
    function steps.place(plan, limits)
        for _, block in ipairs(plan.board.blocks) do
            plan:place_room(block, block.left + 1, 1, limits.room_min, limits.room_min)
        end
    end
    function steps.roads(plan) plan:dig_road(10, 2, 5, 2) end
    equal(create(17, 7, 1, {}, steps):text(), table.concat({"#################", "#....######....##",
        "#....++++++....##", "#....######....##", "#....######....##", ("#"):rep(17), ("#"):rep(17)}, "\n"))

    local cut = create(40, 40, 1, {}, {cut = steps.cut})
    equal(#cut.blocks, 2)
    invariants[2](cut)
    local placed = create(40, 40, 1, {}, {place = function(plan)
        for _, block in ipairs(plan.board.blocks) do
            plan:place_room(block, block.left + 1, block.top + 1, 2, 2)
        end
    end})
    equal(placed.rooms[1].width, 2)
    invariants[2](placed)
    equal(#create(40, 40, 1, {}, {roads = steps.roads}).roads, 1)
end

function test.a_bad_step_is_told_so()
    local function running(name, step) return function() create(20, 20, 1, {}, {[name] = step}) end end
    refuses("no interior", running("cut", function(plan) plan:split(plan.board.blocks[1], "width", 19) end))
    refuses("neither a room nor a crossing", running("place", function() end))
    refuses("straight", running("roads", function(plan) plan:dig_road(1, 1, 2, 2) end))
    refuses("border", running("roads", function(plan) plan:dig_road(0, 1, 2, 1) end))
end

function test.areas_answer_queries()
    local board, room, road = room_and_road()
    equal(table.concat({room.left, room.top, room.right, room.bottom, room.width, room.height}, " "), "10 8 13 11 4 4")
    assert(room:contains(10, 8) and room:contains(13, 11) and not room:contains(14, 11) and not room:contains(10, 7))
    local points, tiles = {}, {}
    for x, y in room:coordinates() do
        points[#points + 1] = x .. "," .. y
    end
    equal(#points .. " " .. points[1] .. " " .. points[2] .. " " .. points[16], "16 10,8 10,9 13,11")
    for x, y, tile in board:tiles() do
        tiles[#tiles + 1] = x .. "," .. y .. " " .. tile
    end
    equal(#tiles .. " " .. tiles[25], "224 1,10 road")
    local counts = tally(1600, function() return table.concat({room:random_point()}, ",") end)
    for _, point in ipairs(points) do
        about(counts[point], 1600, 1 / 16)
    end
    equal(board.areas[1], room)
    equal(board:areas_for(9, 10)[1], road)
    local branch = board:dig("road", 9, 3, 9, 10)
    equal(board:areas_for(9, 10)[2], branch)
    equal(#board:areas_for(0, 0) + #board:areas_for(-1, 99), 0)
end

function test.tiles_answer_queries()
    local board = room_and_road()
    local function answers(x, y)
        local words = {board:tile(x, y)}
        for _, query in ipairs({"is_wall", "is_room", "is_road", "movable", "visible", "invisible", "is_dark"}) do
            words[#words + 1] = board[query](board, x, y) and query or nil
        end
        return table.concat(words, " ")
    end
    equal(board.has_blind_mode, false)
    equal(answers(0, 0), "wall is_wall visible")
    equal(answers(10, 8), "room is_room movable visible")
    equal(answers(1, 10), "road is_road movable visible")
    equal(answers(16, 0) .. " " .. answers(0, -1), "out invisible out invisible")
    board:open_blind(5, 10, 1)
    equal(tostring(board):sub(171, 186), "#+++++++++....##")
    board:set_blind_mode("none")
    equal(board.has_blind_mode, true)
    equal(answers(1, 10), "road is_road movable invisible")
    board:fill_blind()
    equal(answers(0, 0), "wall is_wall invisible")
    equal(tostring(board):sub(171, 186), " +++++++++....  ")
end

function test.roads_are_blind_and_rooms_open()
    local board = room_and_road()
    board:dig("road", 14, 8, 14, 8)
    board:set_blind_mode()
    board:fill_blind()
    board:open_blind(5, 10, 2)
    assert(board:visible(3, 10) and not board:visible(2, 10))
    board:open_blind(6, 10, 2)
    assert(board:visible(3, 10) and not board:visible(10, 10))
    board:open_blind(8, 10, 2)
    assert(board:visible(13, 8) and not board:visible(14, 8))
    board:fill_blind()
    assert(not board:visible(13, 8))
end

function test.dark_areas_close_again()
    local board, room, road = room_and_road()
    board:set_blind_mode("blind")
    board:set_blind(room, "dark")
    board:fill_blind()
    assert(board:is_dark(10, 10) and not board:is_dark(9, 10))
    board:open_blind(9, 10, 1)
    board:open_blind(0, 0, 9)
    board:open_blind(1, 10, -1)
    assert(board:visible(10, 10) and not board:is_dark(10, 10) and not board:visible(1, 10))
    board:open_blind(1, 10, 0)
    assert(board:is_dark(10, 10) and board:visible(9, 10) and board:visible(1, 10) and not board:visible(2, 10))
    refuses("a blind mode is", board.set_blind_mode, board, "dark")
    refuses("a blind level is", board.set_blind, board, road, "dim")
    refuses("only a room or road", board.set_blind, board, board, "dark")
end

cases.run(test)
