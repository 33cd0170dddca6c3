-- The host of generator.ksm, which describes each action and query. A machine has no lists, so
-- they are kept here, and it knows a block or a pair by its number.

local Generator = require("generator")
local Heap = require("dungeon.heap")

---@alias Step fun(plan: Plan, limits: table<string, integer>)

---@class Builder
---@field machine table The instance of generator.ksm.
---@field plan Plan
---@field board Board
---@field blocks Block[]
---@field steps table<string, Step>
---@field queue integer[] Those before `queue_head` have left it.
---@field queue_head integer
---@field preferred table<integer, boolean> Whether a block's width should be divided next.
---@field offers Heap
---@field by_role table<string, {n: integer, [integer]: integer}>
---@field role_index table<integer, integer> Where each block is in its list of `by_role`.
---@field pairs Pair[]
---@field neighbours integer[][]
---@field origins table<integer, integer> For each block that the walk has visited.
---@field linked table<integer, boolean>[]
local Builder = {}
Builder.__index = Builder

---@param a Block
---@param b Block
---@return boolean
local function is_larger(a, b)
    local difference = a.width * a.height - b.width * b.height
    return difference > 0 or difference == 0 and a.id < b.id
end

---@param plan Plan
---@param steps table<string, Step>
---@return Builder
function Builder.new(plan, steps)
    local self = setmetatable({
        plan = plan, board = plan.board, blocks = plan.board.blocks, steps = steps,
        queue = {}, queue_head = 1, preferred = {}, offers = Heap.new(is_larger),
        -- Counted, because LuaJIT 2.1 can go on using a list's old # after a removal.
        by_role = {room = {n = 0}, crossing = {n = 0}}, role_index = {},
        pairs = {}, neighbours = {}, origins = {}, linked = {},
    }, Builder)
    self.machine = Generator.new(self)
    return self
end

-- Runs the machine to its end.
---@return Board
function Builder:finish()
    while not self.machine:done() do
        self.machine:tick()
    end
    return self.board
end

-- Dice

---@return boolean
function Builder:bool_rand() return self.plan.random:bool_rand() end

---@param low integer
---@param high integer
---@return integer
function Builder:range_rand(low, high) return self.plan.random:range_rand(low, high) end

-- The game's own steps

---@param step string
---@return boolean
function Builder:has_own(step) return self.steps[step] ~= nil end

---@param step string
function Builder:run_own(step) self.steps[step](self.plan, self.machine.vars) end

-- Blocks

---@return integer
function Builder:block_count() return #self.blocks end

-- The queries that report one number of a block.
for _, field in ipairs({"left", "top", "width", "height", "depth"}) do
    ---@param self Builder
    ---@param block integer
    ---@return integer
    Builder[field] = function(self, block) return self.blocks[block][field] end
end

---@param block integer
---@param axis "width"|"height"
---@param length integer
function Builder:split(block, axis, length) self.plan:split(self.blocks[block], axis, length) end

---@param block integer
---@param width boolean
function Builder:prefer_width(block, width) self.preferred[block] = width end

---@param block integer
---@return boolean
function Builder:prefers_width(block) return self.preferred[block] == true end

-- The queue, and the blocks by size

---@param block integer
function Builder:enqueue(block) table.insert(self.queue, block) end

function Builder:dequeue() self.queue_head = self.queue_head + 1 end

---@return integer
function Builder:first_queued() return self.queue[self.queue_head] or 0 end

---@param block integer
function Builder:offer(block) self.offers:push(self.blocks[block]) end

function Builder:offer_all()
    for block = 1, #self.blocks do
        self:offer(block)
    end
end

function Builder:take_largest() self.offers:pop() end

---@return integer
function Builder:largest_offer() return self.offers[1] and self.offers[1].id or 0 end

-- Rooms and crossings

---@param block integer
---@param role "room"|"crossing"
function Builder:assign(block, role)
    local old, new = self.by_role[self.blocks[block].role], self.by_role[role]
    if old then
        local index, last = self.role_index[block], old[old.n]
        old[index], self.role_index[last] = last, index
        old[old.n] = nil
        old.n = old.n - 1
    end
    new.n = new.n + 1
    new[new.n] = block
    self.blocks[block].role, self.role_index[block] = role, new.n
end

---@param block integer
---@return string
function Builder:role(block) return self.blocks[block].role or "" end

---@param role "room"|"crossing"
---@return integer
function Builder:count(role) return self.by_role[role].n end

---@param role "room"|"crossing"
---@param n integer
---@return integer
function Builder:nth(role, n) return self.by_role[role][n] end

---@param block integer
---@param x integer
---@param y integer
---@param width integer
---@param height integer
function Builder:place_room(block, x, y, width, height)
    self.plan:place_room(self.blocks[block], x, y, width, height)
end

---@param block integer
---@param x integer
---@param y integer
function Builder:place_crossing(block, x, y) self.plan:place_crossing(self.blocks[block], x, y) end

---@param block integer
---@param axis "width"|"height"
---@return integer
function Builder:room_side(block, axis)
    local room = self.blocks[block].room
    return room and room[axis] or 1
end

-- Links

function Builder:find_neighbours()
    self.pairs = self.plan:neighbour_pairs()
    for block = 1, #self.blocks do
        self.neighbours[block], self.linked[block] = {}, {}
    end
    for _, pair in ipairs(self.pairs) do
        table.insert(self.neighbours[pair.first.id], pair.second.id)
        table.insert(self.neighbours[pair.second.id], pair.first.id)
    end
end

---@param block integer
---@param which "unvisited"|"unlinked"
---@return integer[]
function Builder:list_neighbours(block, which)
    local excluded = assert(({unvisited = self.origins, unlinked = self.linked[block]})[which],
        "neighbours are unvisited or unlinked")
    local found = {}
    for _, other in ipairs(self.neighbours[block]) do
        if not excluded[other] then
            found[#found + 1] = other
        end
    end
    return found
end

---@param block integer
---@param which "unvisited"|"unlinked"
---@return integer
function Builder:neighbour_count(block, which) return #self:list_neighbours(block, which) end

---@param block integer
---@param which "unvisited"|"unlinked"
---@param n integer
---@return integer
function Builder:neighbour(block, which, n) return self:list_neighbours(block, which)[n] end

---@param block integer
---@param origin integer
function Builder:visit(block, origin) self.origins[block] = origin end

---@param block integer
---@return integer
function Builder:came_from(block) return self.origins[block] end

---@param a integer
---@param b integer
function Builder:link(a, b)
    self.linked[a][b], self.linked[b][a] = true, true
    table.insert(self.blocks[a].links, self.blocks[b])
    table.insert(self.blocks[b].links, self.blocks[a])
end

---@param a integer
---@param b integer
---@return boolean
function Builder:are_linked(a, b) return self.linked[a][b] == true end

---@param block integer
---@return integer
function Builder:link_count(block) return #self.blocks[block].links end

---@return integer
function Builder:pair_count() return #self.pairs end

---@param pair integer
---@return integer
function Builder:first_of(pair) return self.pairs[pair].first.id end

---@param pair integer
---@return integer
function Builder:second_of(pair) return self.pairs[pair].second.id end

---@param pair integer
---@return boolean
function Builder:side_by_side(pair) return self.pairs[pair].side_by_side end

-- Roads

---@param block integer
---@param side Side
---@return boolean
function Builder:has_exit(block, side) return self.blocks[block].exits[side] ~= nil end

---@param block integer
---@param side Side
---@param offset integer
function Builder:dig_exit(block, side, offset) self.plan:dig_exit(self.blocks[block], side, offset) end

---@param pair integer
function Builder:join_exits(pair) self.plan:join_exits(self.pairs[pair]) end

return Builder
