local FIRST_PORT, LAST_PORT = 23800, 23899
local ROUND_MS = 10 -- between reads, while an editor is attached
local IDLE_MS = 50  -- between looks for one
local BEAT_MS = 1000
local BURST = 64    -- reports in a row that are not thinned out
local MAX_GUESTS = 8
local MAX_STRIDE = 127

local function tell(message)
    io.stderr:write("karakuri: ", message, "\n")
    io.stderr:flush()
end

local function read_ports(setting)
    if setting == "" then return FIRST_PORT, LAST_PORT end
    local first, last = setting:match("^([0-9]+)%-([0-9]+)$")
    first = tonumber(first or setting:match("^[0-9]+$") or "")
    if first and (first > 0 or not last) then
        last = tonumber(last or first)
        if first <= last and last <= 65535 then return first, last end
    end
    if setting ~= "off" then tell("KARAKURI_DEBUG_PORT must be a port, a range such as 5000-5009, or off") end
    return nil
end

local function listen(now)
    link.listened_at = now
    for port = link.first_port, link.last_port do
        local listener = (link.socket.tcp4 or link.socket.tcp)()
        if not listener then break end
        -- This lets a restarted game have its port back at once. On Windows it would steal one.
        listener:setoption("reuseaddr", package.config:sub(1, 1) == "/")
        if listener:bind("127.0.0.1", port) and listener:listen(64) then
            listener:settimeout(0)
            link.listener = listener
            local _, chosen = listener:getsockname()
            if port == 0 then tell(machine.name .. " listens on 127.0.0.1:" .. chosen) end
            return
        end
        listener:close()
    end
    if not link.complained then tell(machine.name .. " has no free port for its debug link") end
    link.complained = true
end

local function start()
    link.started = true
    link.first_port, link.last_port = read_ports(os.getenv("KARAKURI_DEBUG_PORT") or "")
    if not link.first_port then return end
    local found, socket = pcall(require, "socket")
    if found then link.socket = socket else tell("the debug link of " .. machine.name .. " needs LuaSocket") end
end

local hello = "hello 1 " .. machine.name .. " " .. machine.fingerprint .. " lua"

-- Instances see the new session's number, and forget the last one's pauses.
local function begin_session()
    link.session, link.beat_at = link.session + 1, link.served_at
    link.orders, link.breakpoints, link.watched = {}, {}, 0
    link.views_left, link.sends_left = BURST, BURST
    put(hello)
end

local function attach(editor)
    if link.editor then
        put("bye")
        flush()
        link.editor:close()
    end
    editor:setoption("tcp-nodelay", true)
    link.editor, link.over, link.line, link.output, link.unsent = editor, false, "", {}, 0
    begin_session()
end

-- Reads a byte at a time, so as to leave what follows the handshake. Returns whether it is over.
local function greet(guest)
    while #guest.line < 32 and not guest.line:find("\n") do
        local byte, reason = guest.socket:receive(1)
        if reason == "timeout" then return false end
        if not byte then break end
        guest.line = guest.line .. byte
    end
    local wish = guest.line:match("^karakuri%-debug 1 ([a-z]+)\r?\n$")
    if wish == "list" then guest.socket:send(hello .. "\n") end
    if wish == "attach" then attach(guest.socket) else guest.socket:close() end
    return true
end

-- A guest that stays silent is pushed out by later ones.
local function welcome()
    local guests = link.guests
    for i = #guests, 1, -1 do
        if greet(guests[i]) then table.remove(guests, i) end
    end
    for _ = 1, MAX_GUESTS do
        local socket = link.listener:accept()
        if not socket then return end
        socket:settimeout(0)
        local guest = {socket = socket, line = ""}
        if not greet(guest) then guests[#guests + 1] = guest end
        if #guests > MAX_GUESTS then table.remove(guests, 1).socket:close() end
    end
end

-- One round of work, of a bounded size. The last lines of an editor that has gone are obeyed
-- before the next round lets it go.
local function serve(now, waited)
    link.served_at, link.round = now, link.round + 1
    if not link.listener and math.abs(now - (link.listened_at or 0)) >= BEAT_MS then listen(now) end
    if link.editor and link.over then
        link.editor:close()
        link.editor = nil
    end
    if link.listener then welcome() end
    if not link.editor then return end

    link.views_left = math.min(link.views_left + waited / ROUND_MS, BURST)
    link.sends_left = math.min(link.sends_left + waited / ROUND_MS, BURST)
    if link.unsent < BACKLOG then
        local bytes, reason, partial = link.editor:receive(MAX_LINE)
        link.over = not hear(bytes or partial or "") or (reason and reason ~= "timeout")
    end
    flush()
    if link.unsent > 0 or math.abs(now - link.beat_at) < BEAT_MS then return end
    link.beat_at, link.beat = now, link.beat + 1
    put("beat")
end

local countdown, stride, looked_at = 0, 0, 0

-- Returns whether an editor is attached to this version of the machine. The clock costs as much as
-- a tick, so it is read less often for as long as it stands still.
local function look()
    if not link.started then start() end
    if not link.socket or (link.version or 0) > machine.version then
        countdown = math.huge
        return false
    end
    if link.version ~= machine.version and link.editor then begin_session() end
    link.version = machine.version
    local now = math.floor(link.socket.gettime() * 1000)
    local waited = math.abs(now - link.served_at)
    if waited >= (link.editor and ROUND_MS or IDLE_MS) then serve(now, waited) end
    stride = (link.editor or now ~= looked_at) and 0 or math.min(2 * stride + 1, MAX_STRIDE)
    countdown, looked_at = stride, now
    return link.editor ~= nil
end

local function enrol(m)
    local it = link.records[m]
    if it and it.session == link.session then return it end
    if not it then link.last_id = link.last_id + 1 end
    it = {
        id = it and it.id or link.last_id, session = link.session,
        last_order = 0, ticks = 0, steps = 0, history = {}, n_entered = 0,
        path = {}, depth = 0, -- the stack, as of the last state that was entered
    }
    link.records[m] = it
    return it
end

local function start_recording(m, it)
    local frames, depth = machine.read_stack(m)
    local fresh = frames[depth].phase == "fresh"
    if not fresh or it.ticks == 0 then
        it.depth = fresh and depth - 1 or depth
        for i = 1, it.depth do it.path[i] = frames[i].state end
    end
    it.ticks = it.ticks + 1
    if it.id == link.watched then link.view_due = true end
end

local function record(m, level, state)
    local it = enrol(m)
    local from = it.path[math.min(level, it.depth)] or "-"
    it.n_entered = it.n_entered + 1
    it.history[it.n_entered % HISTORY] = it.ticks .. " " .. from .. " " .. state
    it.path[level], it.depth = state, machine.returns[state] and level - 1 or level
    if link.breakpoints[state] then it.paused, it.steps, it.hit = true, 0, state end
end

local take_turn = class.advance

local function visit(m, ticks, dt)
    on_enter = look() and record
    if not on_enter then
        if ticks then take_turn(m, dt) end
        return
    end
    local it = enrol(m)
    obey(m, it)
    if ticks and not m:done() and (not it.paused or it.steps > 0) then
        it.steps = math.max(it.steps - 1, 0)
        start_recording(m, it)
        take_turn(m, dt)
    end
    if link.editor and it.session == link.session then report(m, it) end
end

function class.advance(m, dt)
    if countdown == 0 then return visit(m, true, dt) end
    countdown = countdown - 1
    return take_turn(m, dt)
end

-- Serves the editor without a tick. Call it on each frame in which the instance is not ticked.
function class.debug_poll(m)
    visit(m, false)
end
