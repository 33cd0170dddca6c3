-- Hot reload. The module that the game first loaded keeps its table and its instances, and
-- takes the functions of each later edition.

-- What an earlier edition needs to know of this one.
[[machine]].edition = {
    params = {
<<<*it in machine.params
        [[>entry.tpl]] = [[it.value]],
>>>
    },
    methods = {
<<<*it in machine.functions
        [[>entry.tpl]] = true,
>>>
    },
    events = event_named,
}

local module_name = ...
local chunk_name = debug and debug.getinfo(1, "S").source or "=" .. [[machine.name|quote]]

local function read_own_file()
    local path, love = chunk_name:match("^@(.*)"), rawget(_G, "love")
    if path and love and love.filesystem.getInfo(path) then return (love.filesystem.read(path)) end
    local file = path and io and io.open(path, "rb")
    if not file then return nil end
    local text = file:read("*a")
    file:close()
    return text
end

local instances = setmetatable({}, {__mode = "k"})
local new = [[machine]].new
local last_text, last_reason, waiting = read_own_file(), nil, nil
local past_events = {}

function [[machine]].new(host)
    local m = setmetatable(new(host), [[machine]])
    instances[m] = true
    return m
end

local function load_edition(text)
    local chunk, fault = (rawget(_G, "loadstring") or load)(text, chunk_name)
    if not chunk then return nil, fault end
    local has_run, module = pcall(chunk, module_name)
    if not has_run then return nil, tostring(module) end
    if type(module) == "table" and module.edition then return module end
    return nil, "the new module was not generated with the feature 'reload'"
end

-- Gives each instance's save, or nil and why one of them cannot go on in the new module.
local function save_all(module)
    local saves = {}
    for m in pairs(instances) do
        for method in pairs(module.edition.methods) do
            if not [[machine]].edition.methods[method] and not (m.host and m.host[method]) then
                return nil, "the host has no method '" .. method .. "'"
            end
        end
        saves[m] = [[machine]].save(m)
        local fits, reason = module.restore({}, saves[m])
        if not fits then return nil, (reason:gsub("^line [0-9]+: ", "")) end
    end
    return saves
end

-- A value that the game set stays, unless the edit changed that same param.
local function carry_params(m, old, now)
    if not m.params and next(now) then m.params = {} end
    for key in pairs(old) do
        if now[key] == nil then m.params[key] = nil end
    end
    for key, value in pairs(now) do
        if value ~= old[key] then m.params[key] = value end
    end
end

-- The game goes on raising the events that it was written for.
local function forward_events(module)
    for name in pairs([[machine]].edition.events) do past_events[name] = true end
    return function(m, name)
        local event = module.edition.events[name]
        if event then return module.raise(m, event.name) end
        if not past_events[name] then error("no event is named " .. tostring(name), 2) end
    end
end

local function adopt(module, saves)
    for m, save in pairs(saves) do
        module.restore(m, save)
        carry_params(m, [[machine]].edition.params, module.edition.params)
    end
    new, [[machine]].raise = module.new, forward_events(module)
    for key, value in pairs(module) do
        if key ~= "__index" and key ~= "new" and key ~= "raise" and key ~= "reload" then [[machine]][key] = value end
    end
end

local function fail(reason, report)
    reason = [[machine.name|quote]] .. " was not reloaded: " .. reason
    if reason ~= last_reason then (report or print)(reason) end
    last_reason = reason
    return false, reason
end

-- Call it between ticks, as often as every frame. If this module's file has changed, every
-- instance goes on in the new code, or none does. Returns whether they do, and why not.
--
--   report   a function(reason), which is told of each new failure; by default, print
--   text     the module's source, for a game whose files Lua cannot open
function [[machine]].reload(report, text)
    text = text or read_own_file()
    if not text then return fail("its file cannot be read", report) end
    local is_new, saves, reason = text ~= last_text, nil, nil
    if is_new then
        last_text, last_reason = text, nil
        waiting, reason = load_edition(text)
    end
    if waiting then saves, reason = save_all(waiting) end
    if is_new and waiting and not saves then
        collectgarbage() -- an instance that the game has dropped must not stand in the way
        saves, reason = save_all(waiting)
    end
    if reason then return fail(reason, report) end
    if not saves then return false end
    adopt(waiting, saves)
    waiting, last_reason = nil, nil
    return true
end
