-- Shows the generator at work, a tick at a time.

local GLYPHS = require("dungeon.board").GLYPHS

local HELP = "space: one tick   n: next step   p: play or pause   q: quit"
local STEP_NAMES = {"Cut", "TopUp", "Assign", "Place", "Link", "Dig", "Done"}
local ROLES = {room = {"R", "yellow"}, crossing = {"X", "cyan"}}

local watch = {}

---@param machine table
---@return string?
local function step_of(machine)
    for _, name in ipairs(STEP_NAMES) do
        if machine:is_in(name) then
            return name
        end
    end
end

---@param block Block
---@return integer x
---@return integer y
local function centre(block)
    local area = block.room or block
    if block.crossing then
        return block.crossing.x, block.crossing.y
    end
    return math.floor((area.left + area.right) / 2), math.floor((area.top + area.bottom) / 2)
end

-- What is only planned so far: the edges of blocks, their roles, and their links.
---@param builder Builder
---@param put fun(x: integer, y: integer, glyph: string, style: string)
local function sketch(builder, put)
    for _, block in ipairs(builder.board.blocks) do
        local style = block.id == builder.machine.vars.block and "green" or "dim"
        for x = block.left, block.right do
            put(x, block.bottom, "-", style)
        end
        for y = block.top, block.bottom do
            put(block.right, y, y == block.bottom and "'" or "|", style)
        end
    end
    for _, block in ipairs(builder.board.blocks) do
        local x, y = centre(block)
        for _, other in ipairs(block.links) do
            local to_x, to_y = centre(other)
            local length = other.id > block.id and math.max(math.abs(to_x - x), math.abs(to_y - y)) or 0
            for i = 1, length - 1 do
                put(x + math.floor((to_x - x) * i / length + 0.5), y + math.floor((to_y - y) * i / length + 0.5),
                    ":", "magenta")
            end
        end
        if block.role then
            put(x, y, ROLES[block.role][1], ROLES[block.role][2])
        end
    end
end

---@param builder Builder
---@param terminal Terminal
---@param ticks integer
---@return string[]
local function frame(builder, terminal, ticks)
    local board, machine, planned = builder.board, builder.machine, {}
    if not machine:done() then
        sketch(builder, function(x, y, glyph, style) planned[board:key(x, y)] = terminal:paint(style, glyph) end)
    end
    local steps = {}
    for index, name in ipairs(STEP_NAMES) do
        steps[index] = name == step_of(machine) and terminal:paint("chosen", "[" .. name .. "]") or " " .. name .. " "
    end
    local lines = {table.concat(steps), ("tick %d: %s   blocks %d   rooms %d   roads %d"):format(
        ticks, machine:state_name(), #board.blocks, #board.rooms, #board.roads)}
    local wall = machine:done() and terminal:paint("dim", GLYPHS.wall) or " "
    for y = 0, board.bottom do
        local cells = {}
        for x = 0, board.right do
            local tile = board:tile(x, y)
            cells[x + 1] = tile == "wall" and (planned[board:key(x, y)] or wall)
                or terminal:paint(tile == "room" and "yellow" or "cyan", GLYPHS[tile])
        end
        lines[#lines + 1] = table.concat(cells)
    end
    lines[#lines + 1] = terminal.interactive and HELP or nil
    return lines
end

-- Plays until a key says otherwise. Without a terminal it prints every tick, and reads nothing.
---@param builder Builder
---@param terminal Terminal
function watch.run(builder, terminal)
    local machine, ticks, playing = builder.machine, 0, true
    local function tick()
        if not machine:done() then
            machine:tick()
            ticks = ticks + 1
        end
    end
    while terminal.interactive or not machine:done() do
        local key = "" ---@type string?
        if terminal.interactive then
            key = terminal:read_key(playing and not machine:done())
        end
        if not key or key == "q" then
            return
        elseif key == "p" then
            playing = not playing
        elseif key == "" or key == " " then
            playing = key == ""
            tick()
        elseif key == "n" then
            local step = step_of(machine)
            playing = false
            repeat
                tick()
            until machine:done() or step_of(machine) ~= step
        end
        terminal:draw(frame(builder, terminal, ticks))
    end
end

return watch
