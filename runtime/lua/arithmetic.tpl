<<<?machine.uses.to-int-float

local function trunc(a)
    return a < 0 and math.ceil(a) or math.floor(a)
end
>>>
<<<?machine.uses.divide-int
[[>div.tpl]]
<<<:
[[?machine.uses.divide-or-zero-int]][[>div.tpl]][[/]]
>>>
<<<?machine.uses.divide-or-zero-float

local function fdiv(a, b)
    return b == 0 and 0.0 or a / b
end
>>>
<<<?machine.uses.remainder-or-zero

local function mod(a, b)
    return b == 0 and 0 or math.fmod(a, b)
end
>>>
