local machine_names = {[[[machine.name|quote]]] = true[[*old in machine.was]], [[[old|quote]]] = true[[/]]}
local vars = {
<<<*it in machine.vars
    {name = [[it.name|quote]], key = [[it.key|quote]], type = "[[it.type.name]]", first = [[it.value]][[?it.was]], was = {[[*old in it.was]][[!loop.first]], [[/]][[old|quote]][[/]]}[[/]]},
>>>
}
local events = {
<<<*it in machine.events
    {name = [[it.name|quote]][[?it.was]], was = {[[*old in it.was]][[!loop.first]], [[/]][[old|quote]][[/]]}[[/]]},
>>>
}
local renamed_states = {
<<<*state in machine.states
<<<*old in state.was
    [[[old|quote]]] = [[state.name|quote]],
>>>
>>>
}

-- What a state asks of the stack, where that is more than one frame.
local frames_of = {
<<<*it in machine.states
    [[!it.frames/^1$/]][[>entry.tpl]] = [[it.frames]],[[/]]
>>>
}
local pause_frames_of = {
<<<*it in machine.states
    [[!it.pause-frames/^0$/]][[>entry.tpl]] = [[it.pause-frames]],[[/]]
>>>
}
local calls = {
<<<*it in machine.states
    [[?it.call]][[>entry.tpl]] = true,[[/]]
>>>
}
local can_return = {
<<<*it in machine.states
    [[?it.can-return]][[>entry.tpl]] = true,[[/]]
>>>
}

local function checksum(text)
    local sum = 0
    for i = 1, #text do
        local byte = text:byte(i)
        if byte ~= 32 and byte ~= 13 then sum = (sum * 251 + byte) % 16777213 end
    end
    return ("%d"):format(sum)
end
