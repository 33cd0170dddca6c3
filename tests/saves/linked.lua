-- A game with both the debug link and hot reload, which is also its own editor.

local socket = require("socket")

---@param stride integer
local function generate(stride)
    local file = assert(io.open("counter.ksm", "w"))
    file:write(([[
<machine format="1" name="Counter" start="Count">
  <param name="factor" type="int" value="1"/>
  <var name="total" type="int"/>
  <state name="Count"><update>total += %d * factor</update></state>
</machine>]]):format(stride))
    file:close()
    local status = os.execute("karakuri gen counter.ksm -t lua --with reload --with debug 2>warnings")
    assert(status == true or status == 0, "gen failed")
end

generate(1)
local Counter = dofile("counter.lua")
local counter = Counter.new()
counter:debug_poll()

-- The test sends this program's standard error to that file.
local log = assert(io.open("log"))
local editor = assert(socket.connect("127.0.0.1", log:read("*a"):match("listens on 127.0.0.1:([0-9]+)")))
log:close()
editor:settimeout(0.01)

-- Sends the line, and serves the link until an answer matches.
---@param line string
---@param pattern string
---@return string
local function ask(line, pattern)
    editor:send(line .. "\n")
    local deadline, start = socket.gettime() + 60, ""
    while true do
        assert(socket.gettime() < deadline, "no answer like " .. pattern)
        counter:debug_poll()
        local answer, fault, partial = editor:receive("*l", start)
        assert(fault ~= "closed", "the link was closed")
        start = answer and "" or partial
        if answer and answer:find(pattern) then
            return answer
        end
    end
end

local first_hello = ask("karakuri-debug 1 attach", "^hello")
ask("set 1 factor 2\nping set", "^pong set")
counter:tick()
print(counter.vars.total)

generate(10)
assert(Counter.reload())
counter:tick()
print(counter.vars.total, ask("ping again", "^hello") ~= first_hello)
ask("set 1 factor 3\nping set", "^pong set")
counter:tick()
print(ask("watch 1", "^var total"))
