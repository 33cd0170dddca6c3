local show = {}

function show.bool(value) return value and "true" or "false" end
function show.int(value) return ("%d"):format(math.floor(value)) end

local function show_hex(value)
    local exponent, digits = 0, {}
    while value >= 2 do value, exponent = value / 2, exponent + 1 end
    while value < 1 do value, exponent = value * 2, exponent - 1 end
    for i = 1, 13 do
        value = (value - math.floor(value)) * 16
        digits[i] = ("%x"):format(math.floor(value))
    end
    return ("0x1.%sp%d"):format(table.concat(digits), exponent)
end

-- A short decimal if one is exact, and else hexadecimal.
function show.float(value)
    if value < 0 or 1 / value < 0 then return "-" .. show.float(-value) end
    if value ~= value then return "nan" end
    if value == math.huge then return "inf" end
    local unit = 1.0
    for places = 1, 15 do
        unit = unit * 10
        if value * unit + 0.5 >= 1e15 then break end
        local digits = math.floor(value * unit + 0.5)
        if digits / unit == value then
            local text = ("%0" .. places + 1 .. ".0f"):format(digits)
            return text:sub(1, -places - 1) .. "." .. text:sub(-places)
        end
    end
    return show_hex(value)
end

local function show_frame(frame, is_done)
    local line = "frame " .. frame.state
    if is_done then return line .. " done" end
    if frame.phase == "fresh" then
        line = line .. " fresh"
    else
        line = ("%s ticks %d elapsed %s"):format(line, frame.ticks, show.float(frame.elapsed))
        [[?machine.uses.calls]]if frame.has_called then line = line .. " called" end[[/]]
        if frame.phase == "leaving" then line = line .. " next " .. frame.next end
    end
    [[?machine.uses.pauses]]if frame.paused_by then line = ("%s paused %d"):format(line, frame.paused_by - 1) end[[/]]
    return line
end

-- The stack, the vars and the pending events, as text. Save and restore only between ticks.
function [[machine]].save(m)
    local lines = {"karakuri-save 1", "machine " .. [[machine.name|quote]]}
<<<?machine.uses.nested
    for i = 1, m.top do lines[#lines + 1] = show_frame(m.frames[i], m.is_done) end
<<<:
    lines[3] = show_frame(m, m.phase == "done")
>>>
    for _, var in ipairs(vars) do
        lines[#lines + 1] = "var " .. var.name .. " " .. show[var.type](m.vars[var.key])
    end
    for _, event in ipairs(events) do
        if m.raised[event.name] then lines[#lines + 1] = "event " .. event.name end
    end
    local text = table.concat(lines, "\n") .. "\n"
    return text .. "end " .. checksum(text) .. "\n"
end
