[[machine.notice|comment]]
-- A scripted host for `karakuri run`.

local show = {}

function show.int(value) return string.format("%d", value) end
function show.float(value) return string.format("%.17g", value) end
function show.bool(value) return tostring(value) end

function show.string(value)
    return "x" .. value:gsub(".", function(byte) return string.format("%02x", byte:byte()) end)
end

local function record(...)
    print("@kk " .. table.concat({...}, " "))
end

local host, scripts = {}, {}
<<<*it in machine.actions

host[[it.access]] = function(_[[*arg in it.args]], a[[arg.index]][[/]])
    record("do [[it.index]]"[[*arg in it.args]], show.[[arg.type]](a[[arg.index]])[[/]])
end
>>>
<<<*query in driver.queries

scripts[[query.it.access]] = {next = 0, last = 0, [0] = [[query.answers]]}
host[[query.it.access]] = function(_[[*arg in query.it.args]], a[[arg.index]][[/]])
    local script = scripts[[query.it.access]]
    local answer = script[script.next]
    script.next = math.min(script.next + 1, script.last)
    record("ask [[query.it.index]]"[[*arg in query.it.args]], show.[[arg.type]](a[[arg.index]])[[/]], show.[[query.it.type]](answer))
    return answer
end
>>>

local m = dofile("machine.lua").new(host)
m.observer = function(_, state) record("enter", show.string(state)) end
<<<?pack.with.save

local function restore(text)
    local observer = m.observer
    m = getmetatable(m).new(host)
    m.observer = observer
    local fits, reason = m:restore(text)
    record("restore", show.string(reason or ""))
    return fits
end

>>>
<<<*command in driver.commands
<<<?command.restore
if not restore([[command.source|quote]]) then return end
>>>
[[?command.save]]record("save", show.string(m:save()))[[/]]
[[?command.answer]]scripts[[command.it.access]].next, scripts[[command.it.access]].last = [[command.first]], [[command.last]][[/]]
[[?command.set]][[command.target]] = [[command.value]][[/]]
[[?command.raise]]m:raise([[command.it.name|quote]])[[/]]
[[?command.stop]]m:stop()[[/]]
<<<?command.ticks
for _ = 1, [[command.count]] do
    record("tick")
    m:[[?command.tick]]tick()[[:]]advance([[command.value]])[[/]]
    if m:stalled() then record("stalled") end
end
>>>
[[?command.expect-state]]record("expect", show.string(m:state_name()))[[/]]
[[?command.expect-in]]record("expect", show.bool(m:is_in([[command.state.name|quote]])))[[/]]
[[?command.expect-done]]record("expect", show.bool(m:done()))[[/]]
[[?command.expect-value]]record("expect", show.[[command.it.type]]([[command.target]]))[[/]]
>>>
record("end", show.string(m:state_name()), table.concat({
    show.bool(m:done()),
<<<*var in machine.vars
    show.[[var.type]](m.vars[[var.access]]),
>>>
}, " "))
