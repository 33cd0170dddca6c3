<<<# The debug link. Only this template depends on the machine.
-- The rest is the debug link, through which Karakuri's editor watches and tunes the running game.

local function describe()
    return {
        name = [[machine.name|quote]],
        key = [[machine.file|quote]] .. " " .. [[machine.name|quote]],
        fingerprint = "[[machine.fingerprint]]",
        states = [[pack.own]]states,
        returns = {
<<<*state in machine.states
            [[?state.returns]][[[name|quote]]] = true,[[/]]
>>>
        },
        events = {
<<<*it in machine.events
            [[[it.name|quote]]] = true,
>>>
        },
        fields = {
<<<*it in machine.params
            [[>debug-field.tpl]]
>>>
<<<*it in machine.vars
            [[>debug-field.tpl]]
>>>
        },
        -- The active states, and how many there are.
        read_stack = function(m) return [[?machine.uses.nested]]m.frames, m.top[[:]]{m}, 1[[/]] end,
    }
end

-- A function of its own, since Lua limits the locals of each.
local function add_debug_link(class, machine)
    [[>debug-reports.tpl]]

    [[>debug-orders.tpl]]

    [[>debug-server.tpl]]
end

add_debug_link([[machine]], describe())
[[!machine.uses.elapsed]][[machine]].tick = [[machine]].advance[[/]]
