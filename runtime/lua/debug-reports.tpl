local BACKLOG = 32768 -- with this many bytes unsent, the link neither reports nor reads
local HISTORY = 16

-- The link outlives this module, so that a reloaded one keeps its port and its editor.
local links = package.loaded["karakuri.debug"] or {}
package.loaded["karakuri.debug"] = links
local link = links[machine.key] or {
    records = setmetatable({}, {__mode = "k"}), -- what it knows of each instance
    guests = {},                                -- connections that have not finished the handshake
    n_loaded = 0, last_id = 0, last_order = 0, session = 0, round = 0, beat = 0, served_at = 0,
}
links[machine.key] = link
link.n_loaded = link.n_loaded + 1
machine.version = link.n_loaded

local function put(...)
    local line = table.concat({...}, " ") .. "\n"
    link.output[#link.output + 1] = line
    link.unsent = link.unsent + #line
end

local function flush()
    if link.unsent == 0 then return end
    local text = table.concat(link.output)
    local sent, reason, partial = link.editor:send(text)
    -- If the editor has gone, the next read finds that.
    text = reason == "timeout" and text:sub((sent or partial) + 1) or ""
    link.output, link.unsent = {text}, #text
end

local function quote(text)
    return '"' .. text:gsub("[^!#$&-~\128-\255]", function(c) return ("%%%02X"):format(c:byte()) end) .. '"'
end

-- The host's locale may spell the decimal point in any way.
local function spell_number(number)
    if number ~= number then return "nan" end
    if math.abs(number) == math.huge then return number > 0 and "inf" or "-inf" end
    local text = ("%.15g"):format(number)
    if tonumber(text) ~= number then text = ("%.17g"):format(number) end
    return (text:gsub("[^0-9e+-]+", "."))
end

-- By what the value is, since the host may have stored anything.
local function spell(value)
    if type(value) == "number" then return spell_number(value) end
    if type(value) == "boolean" then return tostring(value) end
    return quote(type(value) == "string" and value or type(value))
end

local function put_view(m, it, status)
    put("view", it.id, status, it.ticks)
    for i = math.max(link.n_entered_told, it.n_entered - HISTORY) + 1, it.n_entered do
        put("enter", it.history[i % HISTORY])
    end
    link.n_entered_told = it.n_entered
    local frames, depth = machine.read_stack(m)
    for i = 1, depth do
        local frame = frames[i]
        put("frame", frame.state, frame.ticks and spell(frame.ticks) or "-",
            frame.elapsed and spell(frame.elapsed) or "-")
    end
    for _, field in ipairs(machine.fields) do
        put(field.kind, field.name, spell(m[field.kind .. "s"][field.key]))
    end
    put("end")
end

-- A short burst of ticks is reported in full, since the game may then wait long for its player.
local function report(m, it)
    if link.unsent >= BACKLOG then return end
    local status = m:done() and "done" or it.paused and "paused" or "running"
    local state, before = m:state_name(), link.unsent
    local urgent = status ~= it.status or it.hit
    local moved = state ~= it.state and (link.sends_left >= 1 or it.round ~= link.round)

    if urgent or moved or it.beat ~= link.beat then
        put("instance", it.id, status, state, spell(m.debug_name or ""))
        if it.hit then put("hit", it.id, it.hit) end
        it.status, it.state, it.beat, it.round, it.hit = status, state, link.beat, link.round, nil
    end
    if it.id == link.watched and (urgent or (link.view_due and link.views_left >= 1)) then
        put_view(m, it, status)
        link.views_left, link.view_due = math.max(link.views_left - 1, 0), false
        flush()
    elseif link.unsent >= BACKLOG or (link.unsent > before and link.sends_left >= 1) then
        link.sends_left = math.max(link.sends_left - 1, 0)
        flush()
    end
end
