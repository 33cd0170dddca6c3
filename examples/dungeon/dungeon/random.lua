-- SplitMix64, and unbiased draws from it.
--
-- Lua 5.1 has neither 64-bit integers nor bit operators, so a word is four 16-bit limbs, the least
-- first. Every sum and product stays below 2^53, where doubles and integers agree.

local floor, fmod = math.floor, math.fmod

local LIMB = 65536
local EXACT = 9007199254740992 -- 2^53

local GAMMA = {0x7c15, 0x7f4a, 0x79b9, 0x9e37}
local FIRST_MIX = {0xe5b9, 0x1ce4, 0x476d, 0xbf58}
local SECOND_MIX = {0x11eb, 0x1331, 0x49bb, 0x94d0}

-- The exclusive or of the nibbles a and b, at a * 16 + b + 1.
local NIBBLE_XOR = {}
for pair = 0, 255 do
    local result = 0
    for _, bit in ipairs({1, 2, 4, 8}) do
        result = result + (floor(pair / 16 / bit) + floor(pair / bit)) % 2 * bit
    end
    NIBBLE_XOR[pair + 1] = result
end

---@param a integer
---@param b integer
---@return integer
local function xor(a, b)
    local result, place = 0, 1
    while b > 0 do
        result = result + NIBBLE_XOR[a % 16 * 16 + b % 16 + 1] * place
        a, b, place = floor(a / 16), floor(b / 16), place * 16
    end
    return result + a * place
end

-- Moves each limb's excess into the next, and drops what passes 2^64.
---@param a integer
---@param b integer
---@param c integer
---@param d integer
---@return integer[]
local function carry(a, b, c, d)
    b = b + floor(a / LIMB)
    c = c + floor(b / LIMB)
    d = d + floor(c / LIMB)
    return {a % LIMB, b % LIMB, c % LIMB, d % LIMB}
end

---@param a integer[]
---@param b integer[]
---@return integer[]
local function multiply(a, b)
    return carry(a[1] * b[1], a[1] * b[2] + a[2] * b[1], a[1] * b[3] + a[2] * b[2] + a[3] * b[1],
        a[1] * b[4] + a[2] * b[3] + a[3] * b[2] + a[4] * b[1])
end

-- word ^ (word >> count)
---@param word integer[]
---@param count integer From 16 to 31.
---@return integer[]
local function fold(word, count)
    local divisor, result = 2 ^ (count - 16), {0, 0, 0, word[4]}
    for i = 1, 3 do
        result[i] = xor(word[i], floor((word[i + 1] + (word[i + 2] or 0) * LIMB) / divisor) % LIMB)
    end
    return result
end

---@param value any
---@return boolean
local function is_whole(value)
    return type(value) == "number" and value == floor(value) and -EXACT < value and value < EXACT
end

---@param seed any
---@return integer[]? word Nothing if it is no seed.
local function parse_seed(seed)
    local text = is_whole(seed) and ("%.0f"):format(seed) or seed
    local sign, digits = (type(text) == "string" and text or ""):match("^(%-?)0*(%d+)$")
    if not digits or #digits > 20 or #digits == 20 and digits > "18446744073709551615" then
        return nil
    end
    local word = {0, 0, 0, 0}
    for i = 1, #digits do
        local digit = digits:byte(i) - ("0"):byte()
        word = carry(word[1] * 10 + (sign == "-" and -digit or digit), word[2] * 10, word[3] * 10, word[4] * 10)
    end
    return word
end

---@class Random
---@field state integer[]
local Random = {is_whole = is_whole}
Random.__index = Random

---@param seed any
---@return boolean
function Random.is_seed(seed)
    return parse_seed(seed) ~= nil
end

-- A negative seed counts back from 2^64.
---@param seed integer|string Of less than 2^53, or in decimal digits of less than 2^64.
---@return Random
function Random.new(seed)
    local state = parse_seed(seed)
    if not state then
        error("a seed is a whole number below 2^53, or a string of digits below 2^64, not " .. tostring(seed), 2)
    end
    return setmetatable({state = state}, Random)
end

-- The next 64 bits.
---@return integer high
---@return integer low
function Random:next()
    local word = self.state
    word = carry(word[1] + GAMMA[1], word[2] + GAMMA[2], word[3] + GAMMA[3], word[4] + GAMMA[4])
    self.state = word
    word = multiply(fold(word, 30), FIRST_MIX)
    word = fold(multiply(fold(word, 27), SECOND_MIX), 31)
    return word[4] * LIMB + word[3], word[2] * LIMB + word[1]
end

-- An integer from a to b, or a if b is no greater.
---@param a integer
---@param b integer
---@return integer
function Random:range_rand(a, b)
    if not (is_whole(a) and is_whole(b) and b - a < EXACT) then
        error("range_rand takes whole numbers that are less than 2^53 apart", 2)
    end
    if b <= a then
        return floor(a)
    end
    -- Draws from the last, partial run of `count` would favour the low values. Lua 5.1's % rounds
    -- at this size, and fmod does not.
    local count = b - a + 1
    local limit = EXACT - fmod(EXACT, count)
    while true do
        local high, low = self:next()
        local draw = high * 2097152 + floor(low / 2048)
        if draw < limit then
            return floor(a + fmod(draw, count))
        end
    end
end

---@return boolean
function Random:bool_rand()
    return self:range_rand(0, 1) == 1
end

---@param weights integer[]
---@return integer index From 1, in proportion to its weight; -1 if the total is zero.
function Random:select_rand(weights)
    local total = 0
    for _, weight in ipairs(weights) do
        if not is_whole(weight) or weight < 0 then
            error("a weight is a whole number of at least 0, not " .. tostring(weight), 2)
        end
        total = total + weight
    end
    local rest = self:range_rand(1, total)
    for index, weight in ipairs(weights) do
        rest = rest - weight
        if rest <= 0 then
            return index
        end
    end
    return -1
end

---@param count integer
---@param sides integer
---@return integer
function Random:dice(count, sides)
    local sum = 0
    for _ = 1, count do
        sum = sum + self:range_rand(1, sides)
    end
    return sum
end

---@generic T
---@param list T[]
---@return T element Nil if the list is empty.
function Random:choice(list)
    return list[self:range_rand(1, #list)]
end

return Random
