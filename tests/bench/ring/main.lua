-- Its argument is the file of the plain ring, the one with the debug link, or the hand-written one.
-- With a second argument, "bytes", it prints what the ticks allocate in place of the total.
local ring = dofile(arg[1]).new()

local function run(ticks)
    local before = collectgarbage("count")
    for _ = 1, ticks do ring:tick() end
    return (collectgarbage("count") - before) * 1024
end

if arg[2] == "bytes" then
    collectgarbage("stop")
    run(100) -- Lua's own call stack grows on first use
    print(math.floor(run(2 * 1000 * 1000)))
else
    run(2 * 1000 * 1000)
    print(ring.vars.total)
end
