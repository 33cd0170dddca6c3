-- survey.lua check|print SIZE SEEDS [MIN_ROOM_COUNT]: checks the invariants of many boards, or prints them.

local invariants = require("invariants")
local request_for = require("requests")

local checked = 0
for seed = 1, tonumber(arg[3]) do
    local request = request_for(arg[2], seed)
    request.parameters.min_room_count = tonumber(arg[4] or "") or request.parameters.min_room_count
    local board = request.create(request.width, request.height, seed, request.parameters)
    if arg[1] == "print" then
        print(invariants.describe(board))
    else
        for number, invariant in ipairs(invariants) do
            local ok, problem = pcall(invariant, board, request)
            assert(ok, ("invariant %d fails for seed %d at %s: %s"):format(number, seed, arg[2], tostring(problem)))
            checked = checked + 1
        end
    end
end
print(checked .. " checks passed")
