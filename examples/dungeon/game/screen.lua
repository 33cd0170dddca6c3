-- What the crawl looks like: 24 lines of at most 80 columns.

local GLYPHS = require("dungeon.board").GLYPHS

local COLUMNS, MESSAGE_LINES, BAR = 80, 3, 8

local ITEMS = {
    stairs = {">", "white"}, gold = {"$", "yellow"}, potion = {"!", "magenta"}, powder = {"?", "cyan"},
    whetstone = {"/", "blue"}, mainspring = {"&", "yellow"},
}
local OTHER_ITEM = {"%", "white"}

local screen = {}

---@param floor Floor
---@param x integer
---@param y integer
---@return boolean
local function borders_seen_tile(floor, x, y)
    for near_x = x - 1, x + 1 do
        for near_y = y - 1, y + 1 do
            if floor.board:movable(near_x, near_y) and floor.seen[floor.board:key(near_x, near_y)] then
                return true
            end
        end
    end
    return false
end

---@param floor Floor
---@param x integer
---@param y integer
---@param foe Monster?
---@return string glyph
---@return string? style
local function look_of(floor, x, y, foe)
    local board = floor.board
    local key = board:key(x, y)
    if x == floor.hero.x and y == floor.hero.y then
        return "@", "white"
    elseif foe then
        return foe.glyph, foe.colour
    elseif board:is_wall(x, y) then
        return borders_seen_tile(floor, x, y) and GLYPHS.wall or " ", "wall"
    elseif not floor.seen[key] then
        return " "
    elseif floor.items[key] then
        local item = ITEMS[floor.items[key]] or OTHER_ITEM
        return item[1], item[2]
    elseif board:is_dark(x, y) then
        return " "
    end
    return GLYPHS[board:tile(x, y)], floor:in_view(x, y) and "lit" or "dim"
end

---@param floor Floor
---@param terminal Terminal
---@return string[]
local function map_lines(floor, terminal)
    local foes, marked, lines = {}, {}, {}
    for _, monster in ipairs(floor:monsters_in_view()) do
        foes[floor.board:key(monster.x, monster.y)] = monster
        for key in pairs(monster.marks) do
            marked[key] = true
        end
    end
    for y = 0, floor.board.bottom do
        local cells = {}
        for x = 0, floor.board.right do
            local key = floor.board:key(x, y)
            local glyph, style = look_of(floor, x, y, foes[key])
            if marked[key] then
                glyph, style = glyph:find("[.+ ]") and "*" or glyph, "danger"
            end
            cells[x + 1] = glyph == " " and glyph or terminal:paint(style, glyph)
        end
        lines[y + 1] = table.concat(cells)
    end
    return lines
end

---@param game Game
---@param terminal Terminal
---@return string
local function status_line(game, terminal)
    local share = game.health / game.most_health
    local filled = math.ceil(share * BAR)
    local parts = {("HP %d/%d %s%s"):format(game.health, game.most_health,
        terminal:paint(share > 0.6 and "green" or share > 0.3 and "yellow" or "red", ("="):rep(filled)),
        terminal:paint("dim", ("-"):rep(BAR - filled)))}
    for _, label in ipairs(game.status) do
        parts[#parts + 1] = label .. " " .. terminal:paint("white", ("%d"):format(game.status[label]))
    end
    return table.concat(parts, "  ")
end

-- The nearest monsters in view, as many as fit.
---@param floor Floor
---@param terminal Terminal
---@return string
local function foe_line(floor, terminal)
    local foes, parts, width = floor:monsters_in_view(), {}, 0
    table.sort(foes, function(a, b)
        local nearer = b:distance() - a:distance()
        return nearer > 0 or nearer == 0 and floor.board:key(a.x, a.y) < floor.board:key(b.x, b.y)
    end)
    for _, foe in ipairs(foes) do
        local text = (" %s %d/%d %s"):format(foe.name, foe.health, foe.most_health, foe.mood)
        width = width + #text + 4
        if width <= COLUMNS then
            parts[#parts + 1] = terminal:paint(foe.colour, foe.glyph) .. text
        end
    end
    return table.concat(parts, "   ")
end

-- Breaks between messages, and keeps the last lines.
---@param messages string[]
---@return string[]
local function message_lines(messages)
    local lines = {}
    for _, message in ipairs(messages) do
        if #lines > 0 and #lines[#lines] + 1 + #message < COLUMNS then
            lines[#lines] = lines[#lines] .. " " .. message
        else
            lines[#lines + 1] = message
        end
    end
    while #lines > MESSAGE_LINES do
        table.remove(lines, 1)
    end
    return lines
end

---@param game Game
---@param terminal Terminal
---@return string[]
function screen.crawl(game, terminal)
    local lines = {""}
    if game.page_text then
        for line in game.page_text:gmatch("(.-)\n") do
            lines[#lines + 1] = "    " .. line
        end
        return lines
    end
    lines = map_lines(game.floor, terminal)
    table.insert(lines, 1, status_line(game, terminal))
    lines[#lines + 1] = foe_line(game.floor, terminal)
    for _, line in ipairs(message_lines(game.messages)) do
        lines[#lines + 1] = line
    end
    return lines
end

return screen
