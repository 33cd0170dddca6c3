<<<*helper in state.helpers
local function [[helper]](m)
    [[helper.body]]
    return [[helper.condition]]
end

>>>
[[>state.tpl]]
