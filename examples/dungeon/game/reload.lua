-- Takes machines that were regenerated while the program runs.

local MACHINES = {"crawl", "monster", "generator"}

-- Call it between ticks.
---@return string[] news What to tell the player.
return function()
    local news = {}
    for _, name in ipairs(MACHINES) do
        local module = require(name)
        -- A module that was generated without the feature has no `reload`.
        if module.reload and module.reload(function(reason) news[#news + 1] = reason .. "." end) then
            news[#news + 1] = ("Reloaded %s.ksm."):format(name)
        end
    end
    return news
end
