-- Each gives nil for a word that is not of its type.
local parse = {}

function parse.bool(word)
    if word == "true" or word == "false" then return word == "true" end
end

function parse.int(word)
    local value = word:find("^%-?[0-9]+$") and tonumber(word)
    if value and value >= -2147483648 and value <= 2147483647 then return value + 0 end
end

local function parse_hex(digits, exponent)
    if #digits ~= 13 or not exponent or exponent < -1074 or exponent > 1023 then return nil end
    local value = 0.0
    for i = 13, 1, -1 do value = (value + tonumber(digits:sub(i, i), 16)) / 16 end
    value = value + 1
    for _ = 1, math.abs(exponent) do value = value * (exponent < 0 and 0.5 or 2) end
    return value
end

local function parse_magnitude(word)
    if word == "inf" then return math.huge end
    if word == "nan" then return math.huge - math.huge end
    local hex, exponent = word:match("^0x1%.([0-9a-f]+)p(.*)$")
    if hex then return parse_hex(hex, parse.int(exponent)) end
    local whole, places = word:match("^([0-9]+)%.([0-9]+)$")
    if not whole then whole, places = word:match("^[0-9]+$"), "" end
    local digits = whole and tonumber(whole .. places)
    if not digits or digits >= 1e15 or #places > 15 then return nil end
    -- Both are exact, so the one division rounds as it should.
    return digits / tonumber("1" .. ("0"):rep(#places))
end

function parse.float(word)
    local sign, magnitude = word:match("^(%-?)(.*)$")
    local value = parse_magnitude(magnitude)
    return value and (sign == "" and value or -value)
end

-- In a reader, a line end is a word too, and the end of the text is an empty one.
local function advance(reader)
    local word = reader.word
    if word == "\n" then reader.line = reader.line + 1 end
    reader.start = reader.text:find("[^ \r]", reader.start + #word) or #reader.text + 1
    reader.word = reader.text:match("^\n", reader.start) or reader.text:match("^[^ \r\n]*", reader.start)
    return word
end

local function take(reader, word)
    return reader.word == word and advance(reader) == word
end

local function refuse(reader, why, name)
    error(("line %d: %s"):format(reader.line, why) .. (name and " '" .. name .. "'" or ""), 0)
end

local function expect(reader, holds)
    if not holds then refuse(reader, "the save is damaged") end
end

local function read_word(reader)
    expect(reader, reader.word ~= "\n")
    return advance(reader)
end

local function read_heading(text)
    local reader = {text = text, start = 1, word = "", line = 1}
    advance(reader)
    if not take(reader, "karakuri-save") then refuse(reader, "this is not a Karakuri save") end
    if not take(reader, "1") then refuse(reader, "the save is of an unknown version") end
    return reader
end

-- This goes first, so that a damaged name is not taken for an edit of the machine.
local function check_whole(reader)
    repeat
        local is_at_end = advance(reader) == "\n" and reader.word == "end"
    until is_at_end or reader.word == ""
    local sum = checksum(reader.text:sub(1, reader.start - 1))
    if not take(reader, "end") then refuse(reader, "the save is cut short") end
    if not take(reader, sum) and not take(reader, "unchecked") then
        refuse(reader, "the save is damaged: its checksum is wrong")
    end
    while reader.word == "\n" do advance(reader) end
    expect(reader, reader.word == "")
end

local function read_state(reader)
    local name = read_word(reader)
    return [[pack.own]]states[name] and name or renamed_states[name] or refuse(reader, "there is no state named", name)
end

local function read_count(reader, least)
    local count = parse.int(read_word(reader))
    expect(reader, count and count >= least)
    return count
end

local function read_frame(reader, level)
    local state = read_state(reader)
    local frame = {
        state = state, next = state, phase = "running", ticks = 0, elapsed = 0.0, has_called = false, paused_by = false,
    }
    if level == 1 and take(reader, "done") then
        frame.phase = "done"
        return frame
    elseif take(reader, "fresh") then
        frame.phase = "fresh"
    else
        expect(reader, take(reader, "ticks"))
        frame.ticks = read_count(reader, 0)
        frame.elapsed = take(reader, "elapsed") and parse.float(read_word(reader))
        expect(reader, frame.elapsed)
        frame.has_called = take(reader, "called")
        if take(reader, "next") then frame.next, frame.phase = read_state(reader), "leaving" end
    end
    frame.paused_by = take(reader, "paused") and read_count(reader, level) + 1
<<<!machine.uses.branches
    if frame.phase == "leaving" then refuse(reader, "the machine has no branch left to lead to", frame.next) end
>>>
<<<!machine.uses.pauses
    if frame.paused_by then refuse(reader, "the machine has no pause left to hold", state) end
>>>
    return frame
end

-- A frame stands on one that called it or that it paused, and pauses nest.
local function check_support(reader, frames, frame)
    local level = #frames + 1
    for _, below in ipairs(frames) do
        local outer = below.paused_by or 0
        expect(reader, outer <= level or frame.paused_by and frame.paused_by <= outer)
    end
    local below = frames[#frames]
    if not below or below.paused_by == level then return end
    expect(reader, below.has_called and below.phase == "running")
    if not calls[below.state] then refuse(reader, "there is no longer a call in", below.state) end
end

-- Whether the state can run at the next level, so that the stack can neither overflow nor empty.
local function check_room(reader, frames, state)
    local needed = #frames + (frames_of[state] or 1)
    for _, below in ipairs(frames) do
        if not below.paused_by or below.paused_by > #frames + 1 then
            needed = needed + (pause_frames_of[below.state] or 0)
        end
    end
    if #frames == 0 and can_return[state] then
        refuse(reader, "a return with no caller can be reached from", state)
    end
    if needed > [[machine.start.frames]] then refuse(reader, "the stack has become too small for", state) end
end

local function read_stack(reader)
    local frames = {}
    while take(reader, "frame") do
        local frame = read_frame(reader, #frames + 1)
        check_support(reader, frames, frame)
        if frame.phase ~= "done" then
            check_room(reader, frames, frame.state)
            check_room(reader, frames, frame.next)
        end
        expect(reader, take(reader, "\n"))
        frames[#frames + 1] = frame
    end
    expect(reader, #frames > 0 and not frames[#frames].paused_by)
    return frames
end

local function index_by_name(list)
    local found = {}
    for _, item in ipairs(list) do
        for _, old in ipairs(item.was or {}) do found[old] = found[old] or item end
        found[item.name] = item
    end
    return found
end

local var_named, event_named = index_by_name(vars), index_by_name(events)

local function read_values(reader)
    local values, inherited, raised = {}, {}, {}
    for _, var in ipairs(vars) do values[var.key] = var.first end
    for _, event in ipairs(events) do raised[event.name] = false end
    while reader.word ~= "end" do
        if take(reader, "var") then
            local name = read_word(reader)
            local var = var_named[name]
            -- A save with both of a var's names is from before the rename, so the old one counts.
            if var and (name ~= var.name or not inherited[var]) then
                values[var.key], inherited[var] = parse[var.type](reader.word), name ~= var.name
                if values[var.key] == nil then refuse(reader, "the value does not fit the type of", var.name) end
            end
        else
            expect(reader, take(reader, "event"))
            if event_named[reader.word] then raised[event_named[reader.word].name] = true end
        end
        read_word(reader)
        expect(reader, take(reader, "\n"))
    end
    return values, raised
end

local function read(text)
    check_whole(read_heading(text))
    local reader = read_heading(text)
    expect(reader, take(reader, "\n") and take(reader, "machine"))
    local name = read_word(reader)
    if not machine_names[name] then refuse(reader, "the save is of another machine,", name) end
    expect(reader, take(reader, "\n"))
    return read_stack(reader), read_values(reader)
end

-- Puts the instance where the save was made. It runs no cell, and leaves the params alone.
-- Returns true; or false and the reason, and then the instance is unchanged.
function [[machine]].restore(m, text)
    local is_read, frames[[?machine.vars]], values[[:]][[?machine.events]], _[[/]][[/]][[?machine.events]], raised[[/]] = pcall(read, (text:gsub("^\239\187\191", "")))
    if not is_read then return false, frames end
<<<?machine.uses.nested
    for _, frame in ipairs(frames) do frame.has_called = frame.has_called and calls[frame.state] or false end
    m.frames, m.top, m.is_done = frames, #frames, frames[1].phase == "done"
    for level = #frames + 1, [[machine.frames]] do frames[level] = {} end
<<<:
    local frame = frames[1]
    m.state, m.next, m.phase = frame.state, frame.next, frame.phase
    m.ticks, m.elapsed = frame.ticks, frame.elapsed
>>>
    [[?machine.uses.steps]]m.is_stalled = false[[/]]
<<<?machine.vars
    m.vars = m.vars or {}
    for key, value in pairs(values) do m.vars[key] = value end
>>>
<<<?machine.events
    m.events, m.raised = {}, raised
    for name in pairs(raised) do m.events[name] = false end
>>>
    return true
end
<<<?pack.with.reload

[[>reload.tpl]]
>>>
