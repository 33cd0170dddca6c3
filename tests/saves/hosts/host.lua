-- Restores each save of the file `saves` into one instance, as ../restoring.c describes.

local quest = dofile("quest.lua").new({})
quest.params.pace = 4
assert(os.setlocale(""))

local file = assert(io.open("saves", "rb"))
for save in file:read("*a"):gmatch("([^\f]*)\f") do
    local fits, reason = quest:restore(save)
    io.write(fits and "restored" or reason, "\n", quest:save())
    for tick = 0, fits and 11 or -1 do
        if tick % 3 == 0 then
            quest:raise(tick % 2 == 1 and "menu" or "ambush")
        end
        quest:advance(0.1)
    end
    io.write(quest:save())
end
file:close()
