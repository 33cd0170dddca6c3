local MAX_LINE = 4096
local MAX_WAITING = 64 -- orders for instances that have not ticked yet
local MAX_INT = 2147483647
local ORDER_LENGTHS = {pause = 2, resume = 2, step = 2, raise = 3, set = 4}

-- Each gives nil for a word that is not of its type.
local parse = {}

function parse.int(word)
    return #word <= 64 and word:find("^%-?[0-9]+$") and tonumber(word) or nil
end

-- tonumber() is given no decimal point, which depends on the locale: 1.5 becomes 15e-1.
function parse.float(word)
    local digits, exponent = word:match("^([^eE]*)[eE]([+-]?[0-9][0-9]?[0-9]?)$")
    local whole, fraction = (digits or word):match("^(%-?[0-9]+)%.([0-9]+)$")
    whole, fraction = whole or digits or word, fraction or ""
    if #word > 64 or not parse.int(whole) then return nil end
    return tonumber(("%s%se%d"):format(whole, fraction, tonumber(exponent or "0") - #fraction))
end

function parse.bool(word)
    if word == "true" or word == "false" then return word == "true" end
    return nil
end

function parse.string(word)
    local text = word:match('^"([^"]*)"$')
    if not text or text:find("%%00") or text:gsub("%%%x%x", ""):find("%%") then return nil end
    return (text:gsub("%%(%x%x)", function(hex) return string.char(tonumber(hex, 16)) end))
end

local function parse_id(word)
    local id = not word:find("^%-") and parse.int(word)
    return id and id <= MAX_INT and id
end

local function is_in_range(field, number)
    if field.type == "int" and (number < -MAX_INT - 1 or number > MAX_INT) then return false end
    return math.abs(number) < math.huge and number >= (field.min or number) and number <= (field.max or number)
end

-- An order for every instance has no id. It stays, for those to come, until another replaces it.
local function add_order(order)
    local n_waiting = 0
    for i = #link.orders, 1, -1 do
        local old = link.orders[i]
        if order.id and old.id then n_waiting = n_waiting + 1 end
        if (old.id and n_waiting == MAX_WAITING) or (not order.id and not old.id and old.field == order.field) then
            table.remove(link.orders, i)
        end
    end
    link.last_order = link.last_order + 1
    order.serial = link.last_order
    link.orders[#link.orders + 1] = order
end

-- These three give nil, or the reason for refusing a line.

local function parse_setting(order, name, word)
    for _, field in ipairs(machine.fields) do
        if field.name == name then order.field = field end
    end
    if not order.field then return "unknown name" end
    if not order.id and order.field.kind ~= "param" then return "bad id" end
    order.value = parse[order.field.type](word)
    if order.value == nil then return "bad value" end
    if type(order.value) == "number" and not is_in_range(order.field, order.value) then return "out of range" end
    return nil
end

local function parse_order(words)
    local verb = words[1]
    if #words ~= ORDER_LENGTHS[verb] then return "unknown command" end
    local order = {verb = verb, id = parse_id(words[2]), event = verb == "raise" and words[3]}
    local to_all = words[2] == "*" and verb ~= "step" and verb ~= "raise"
    if not to_all and (order.id or 0) == 0 then return "bad id" end
    if order.event and not machine.events[order.event] then return "unknown name" end
    local refusal = verb == "set" and parse_setting(order, words[3], words[4])
    if not refusal then add_order(order) end
    return refusal or nil
end

local function parse_line(line)
    if line:find("[^\32-\255]") then return "unknown command" end
    local words = {}
    for word in (line .. " "):gmatch("([^ ]*) ") do words[#words + 1] = word end
    local verb = #words == 2 and words[1]
    if verb == "ping" then
        put("pong", words[2])
    elseif verb == "watch" then
        if not parse_id(words[2]) then return "bad id" end
        link.watched, link.view_due, link.n_entered_told = parse_id(words[2]), true, 0
    elseif verb == "break" or verb == "unbreak" then
        if not machine.states[words[2]] then return "unknown name" end
        link.breakpoints[words[2]] = verb == "break"
    else
        return parse_order(words)
    end
    return nil
end

-- Takes what the editor sent, in pieces of any size. Returns false if a line is too long.
local function hear(bytes)
    local text, start = link.line .. bytes, 1
    for stop in text:gmatch("()\n") do
        if stop - start >= MAX_LINE then return false end
        local refusal = parse_line((text:sub(start, stop - 1):gsub("\r$", "")))
        if refusal then put("error", quote(refusal)) end
        start = stop + 1
    end
    link.line = text:sub(start)
    return #link.line < MAX_LINE
end

local function carry_out(order, m, it)
    if order.field then
        m[order.field.kind .. "s"][order.field.key] = order.value
    elseif order.event then
        m.raised[order.event] = true
    else
        it.paused, it.steps = order.verb ~= "resume", order.verb == "step" and it.steps + 1 or 0
    end
    if it.id == link.watched then link.view_due = true end
end

local function obey(m, it)
    if it.last_order == link.last_order then return end
    local left = {}
    for _, order in ipairs(link.orders) do
        if order.serial > it.last_order and (order.id or it.id) == it.id then carry_out(order, m, it) end
        if order.id ~= it.id then left[#left + 1] = order end
    end
    link.orders, it.last_order = left, link.last_order
end
