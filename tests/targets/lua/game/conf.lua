-- luacheck: globals love
function love.conf(t)
    t.window = false
    for _, module in ipairs({"graphics", "audio", "sound", "joystick", "window"}) do
        t.modules[module] = false
    end
end
