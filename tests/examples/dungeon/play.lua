-- The crawl, played by keys. `play.lua keys won|lost` instead prints a seed and the keys of such a game.

local Game = require("game.crawl")
local bot = require("bot")
local cases = require("cases")
local screen = require("game.screen")

local equal = cases.equal
local test = {}

if arg[1] == "keys" then
    for seed = 1, 20 do
        local keys, game = bot(seed, arg[2] == "won")
        if game.machine.vars.has_mainspring == (arg[2] == "won") then
            print(seed, keys)
            os.exit(0)
        end
    end
    error("no game was " .. arg[2])
end

-- A game in one great hall, with the hero at (10, 10) and nothing else.
local function empty_hall()
    local game = Game.new(1)
    local board = require("dungeon").create(30, 20, 1, {min_room_size = 30})
    board:set_blind_mode()
    board:fill_blind()
    game.floor = require("game.floor").new(1, board)
    game.floor:move_hero(10, 10)
    game:press(".")
    return game
end

local function add_monster(game, rank, x, y)
    game:spawn(rank, 1, 1)
    local monster = game.floor.monsters[#game.floor.monsters]
    monster.x, monster.y = x, y
    return monster
end

local function picture(game)
    return table.concat(screen.crawl(game, {paint = function(_, _, text) return text end}), "\n")
end

function test.keys_move_and_walls_stop()
    local game = empty_hall()
    for key in ("l d right j s down down h a left left left k w up"):gmatch("%S+") do
        game:press(key)
    end
    equal(game.floor.hero.x .. "," .. game.floor.hero.y, "8,11")
    for _ = 1, 12 do
        game:press("h")
    end
    equal(game.floor.hero.x, 1)
end

function test.a_wasted_key_takes_no_turn()
    local game = empty_hall()
    local warden = add_monster(game, "warden", 20, 12)
    warden.machine:raise("noise")
    game:press(".")
    for _, key in ipairs({"z", "p", "?", "l", ">"}) do
        game:press(key)
    end
    equal(warden:distance(), 12)
    game:press(".")
    equal(warden:distance(), 11)
end

function test.a_heavy_blow_is_marked_and_can_be_dodged()
    for key, health in pairs({["."] = 11, k = 24}) do
        local game = empty_hall()
        add_monster(game, "warden", 13, 10).machine:raise("noise")
        game:press(".")
        game:press(".")
        assert(picture(game):find("*@**W", 1, true), picture(game))
        game:press(key)
        equal(game.health, health)
    end
end

function test.each_monster_is_its_own_instance()
    local game = empty_hall()
    local near, far = add_monster(game, "warden", 11, 10), add_monster(game, "warden", 27, 17)
    game:press("l")
    assert(near.health <= 120 - 6 and far.health == 120, "a sleeper takes double")
    equal(far.machine:state_name(), "Asleep")
end

function test.a_flash_dazes()
    local game = empty_hall()
    local warden = add_monster(game, "warden", 11, 10)
    warden.machine:raise("noise")
    for key in (".f..."):gmatch(".") do
        game:press(key)
    end
    equal(game.health, 24)
    equal(game.status["[f]lash"], 0)
end

function test.the_unseen_is_not_drawn()
    local game = Game.new(1)
    local _, floor_tiles = picture(game):match("\n.*#"):gsub("[.@]", "")
    local room = game.floor.board.rooms[1]
    equal(floor_tiles, room.width * room.height)
    assert(#game.floor.monsters > 0)
end

function test.random_keys_break_nothing()
    local random, restarts = require("dungeon").Random.new(5), 0
    local game = Game.new(5)
    for _ = 1, 1500 do
        restarts = restarts + (game.machine:is_in("GameOver") and 1 or 0)
        game:press(random:choice({"h", "j", "k", "l", "x", "x", ">", "p", "f", ".", "?", "r"}))
        local taken = {[game:hero_key()] = true}
        for _, monster in ipairs(game.floor.monsters) do
            local key = game.floor.board:key(monster.x, monster.y)
            assert(game.floor.board:movable(monster.x, monster.y) and not taken[key], "a monster has no room")
            taken[key] = true
        end
        local text = picture(game)
        assert(select(2, text:gsub("\n", "")) < 24 and not text:find(("[^\n]"):rep(81)), text)
    end
    assert(restarts > 0)
end

function test.the_end_of_input_ends_the_game_anywhere()
    local helped = Game.new(1)
    helped:press("?")
    for _, game in ipairs({Game.new(1), helped, (select(2, bot(1, false)))}) do
        game:press(nil)
        assert(game.machine:done())
    end
end

cases.run(test)
