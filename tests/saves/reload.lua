-- reload.lua CASE: a game that edits, regenerates and reloads lamp.ksm in the working folder.

local FIRST = [[
<machine format="1" name="Lamp" start="Off">
  <param name="glow" type="int" value="1"/>
  <param name="hue" type="int" value="1"/>
  <var name="uses" type="int"/>
  <event name="press"/>
  <action name="shine" args="int n"/>
  <state name="Off"><branch to="On" nowait="true">press</branch></state>
  <state name="On">
    <init>uses += 1</init>
    <update>shine(glow)</update>
    <branch to="Off" nowait="true">press</branch>
  </state>
</machine>]]

---@param path string
---@param text string
local function write(path, text)
    local file = assert(io.open(path, "w"))
    file:write(text)
    file:close()
end

-- Generates the first machine with each pattern replaced.
---@param changes table<string, string>
---@param flags string?
local function edit(changes, flags)
    local text = FIRST
    for pattern, replacement in pairs(changes) do
        assert(text:find(pattern), pattern)
        text = text:gsub(pattern, replacement)
    end
    write("lamp.ksm", text)
    local status = os.execute("karakuri gen lamp.ksm -t lua --force 2>warnings " .. (flags or "--with reload"))
    assert(status == true or status == 0, "gen failed")
end

---@param found any
---@param expected any
local function check(found, expected)
    if found ~= expected then
        error(("expected %s, found %s"):format(tostring(expected), tostring(found)), 2)
    end
end

edit({})
local Lamp = dofile("lamp.lua")
local Host = {}
Host.__index = Host

---@param n integer
function Host:shine(n) self.light = n end

---@return table
local function new_lit_lamp()
    local lamp = Lamp.new(setmetatable({}, Host))
    lamp:raise("press")
    lamp:tick()
    return lamp
end

---@param lamp table
---@return integer
local function shine(lamp)
    lamp:tick()
    return lamp.host.light
end

local cases = {}

function cases.carries()
    local old, young, entered = new_lit_lamp(), new_lit_lamp(), {}
    local vars = old.vars
    old.observer = function(_, name) entered[#entered + 1] = name end
    old:tick()
    check(Lamp.reload(), false)
    for round = 1, 2 do
        edit({["shine%(glow%)"] = ("shine(%d00 + ticks * 10 + uses)"):format(round),
              ['name="On"'] = 'name="Lit" was="On"', ['to="On"'] = 'to="Lit"'})
        check(Lamp.reload(), true)
        check(Lamp.reload(), false)
        check(shine(old), round * 110 + 11)
        check(shine(young), round * 110 + 1)
        check(new_lit_lamp().host.light, round * 100 + 1)
    end
    old:raise("press")
    old:tick()
    check(table.concat(entered, " "), "Off")
    check(old.vars, vars)
    check(getmetatable(old), Lamp)
end

function cases.reshapes()
    local lamp = new_lit_lamp()
    edit({['name="On"'] = 'name="On" call="Blink"',
          ["</machine>"] = '<state name="Blink" kind="return"><init>shine(9)</init></state>%0'})
    check(Lamp.reload(), true)
    check(shine(lamp), 9)
    edit({})
    check(Lamp.reload(), true)
    check(shine(lamp), 1)
    check(lamp:state_name(), "On")
end

function cases.params()
    local lamp = new_lit_lamp()
    lamp.params.glow, lamp.params.hue = 5, 6
    edit({['"glow" type="int" value="1"/>'] = '"glow" type="int" value="2"/><param name="warm" type="bool"/>'})
    check(Lamp.reload(), true)
    check(shine(lamp), 2)
    check(lamp.params.hue, 6)
    check(lamp.params.warm, false)
end

function cases.events()
    local lamp = new_lit_lamp()
    edit({['name="press"'] = 'name="tap" was="press"', [">press<"] = ">tap<"})
    check(Lamp.reload(), true)
    lamp:raise("press")
    lamp:tick()
    check(lamp:state_name(), "Off")
    edit({['<event name="press"/>'] = "", [">press<"] = ">ticks > 9<"})
    check(Lamp.reload(), true)
    lamp:raise("press")
    check(pcall(lamp.raise, lamp, "perss"), false)
end

function cases.refuses()
    local lit, dark = new_lit_lamp(), Lamp.new(setmetatable({}, Host))
    edit({['"On"'] = '"Lit"', ['"glow" type="int" value="1"'] = '"glow" type="int" value="3"'})
    check(Lamp.reload(), false)
    check(select(2, Lamp.reload()), "Lamp was not reloaded: there is no state named 'On'")
    check(shine(lit), 1)
    check(dark.params.glow, 1)
    lit:raise("press")
    lit:tick()
    check(Lamp.reload(), true)
    check(dark.params.glow, 3)
end

function cases.dropped()
    collectgarbage("stop")
    coroutine.wrap(function() new_lit_lamp() end)()
    edit({['"On"'] = '"Lit"'})
    check(Lamp.reload(), true)
end

function cases.survives()
    local lamp, told = new_lit_lamp(), nil
    ---@param part string
    local function check_refused(part)
        check(Lamp.reload(function(reason) told = reason end), false)
        assert(told:find(part, 1, true), told)
        check(shine(lamp), 1)
    end
    write("lamp.lua", "local = 1")
    check_refused("lamp.lua:1:")
    write("lamp.lua", "error('broken')")
    check_refused("broken")
    os.remove("lamp.lua")
    check_refused("its file cannot be read")
    edit({}, "--with save")
    check_refused("not generated with the feature 'reload'")
    edit({shine = "dazzle"})
    check_refused("the host has no method 'dazzle'")
    edit({["shine%(glow%)"] = "shine(4)"})
    check(Lamp.reload(), true)
    check(shine(lamp), 4)
end

cases[arg[1]]()
