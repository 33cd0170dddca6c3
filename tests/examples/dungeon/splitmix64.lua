-- Prints what splitmix64.c does, from the library.

local Random = require("dungeon.random")

for _, seed in ipairs(arg) do
    local random = Random.new(seed)
    for _ = 1, 500 do
        print(("%08x%08x"):format(random:next()))
        print(("%.0f"):format(random:range_rand(0, 3 * 2 ^ 51 - 1)))
        print(random:range_rand(0, 6))
    end
end
