-- The boards that the tests ask for, by size or with random sizes and parameters.

local dungeon = require("dungeon")

local RANGES = {
    {"min_block_size", -2, 20}, {"max_block_count", -1, 12}, {"max_depth", -1, 6}, {"min_room_count", -1, 30},
    {"max_room_count", -1, 8}, {"cross_road_ratio", -2, 11}, {"max_room_size", -1, 14}, {"min_room_size", -1, 20},
}

-- `size` is such as "30x40", or "random".
return function(size, seed)
    local width, height = size:match("^(%d+)x(%d+)$")
    local request = {seed = seed, parameters = {}, create = dungeon.create}
    if size == "random" then
        local random = dungeon.Random.new(-seed)
        width, height = random:range_rand(7, 70), random:range_rand(7, 70)
        for _, range in ipairs(RANGES) do
            request.parameters[range[1]] = random:bool_rand() and random:range_rand(range[2], range[3]) or nil
        end
    end
    request.width, request.height = tonumber(width), tonumber(height)
    return request
end
