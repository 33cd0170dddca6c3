
-- Rounds toward zero.
local function div(a, b)
    return b == 0 and 0 or math.floor((a - math.fmod(a, b)) / b)
end
