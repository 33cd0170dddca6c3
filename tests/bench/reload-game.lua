-- The dungeon, with a frame for each line of the input. It answers with the help's first line,
-- which crawl.ksm writes.

local Game = require("game.crawl")
local reload = require("game.reload")

local game = Game.new(1)
for _ in io.lines() do
    reload()
    game:press("?")
    io.write(game.page_text:match("^[^\n]*"), "\n")
    io.flush()
    game:press(" ")
end
