-- Single keys and whole frames, on a terminal or through pipes. It needs only `sh` and `stty`.

local ENTER = "\27[?1049h\27[?25l\27[?7l"
local LEAVE = "\27[0m\27[?7h\27[?25h\27[?1049l"
local ARROWS = {A = "up", B = "down", C = "right", D = "left"}
local INTERRUPT, END_OF_INPUT, SUSPEND, ESCAPE = "\3", "\4", "\26", "\27"

local STYLES = {
    red = "1;31", green = "1;32", yellow = "1;33", blue = "1;94", magenta = "1;35", cyan = "1;36",
    white = "1;97", dim = "90", lit = "33", wall = "37", danger = "1;97;41", chosen = "7",
}

---@param command string
---@return boolean
local function succeeds(command)
    local status = os.execute(command)
    return status == true or status == 0
end

---@class Terminal
---@field interactive boolean Whether both the input and the output are a terminal.
---@field coloured boolean
---@field private keeper file*?
---@field private timed boolean
---@field private frame string[]
local Terminal = {}
Terminal.__index = Terminal

-- Lua cannot catch a signal. So a shell holds the old settings, and puts them back when the pipe
-- to it closes, which happens however this program ends.
function Terminal:enter()
    local stty = assert(io.popen("stty -g"))
    local settings = stty:read("*l")
    stty:close()
    self.keeper = assert(io.popen(("trap '' HUP INT QUIT TERM TTOU; read -r _; printf '%s'; stty '%s' <&1")
        :format(LEAVE, settings), "w"))
    os.execute("stty -icanon -echo -isig min 1 time 0")
    self.timed = false
    io.stdout:write(ENTER)
end

function Terminal:leave()
    if self.keeper then
        io.stdout:flush()
        self.keeper:close()
        self.keeper = nil
    end
end

-- Runs `body` with the terminal, and restores it before any error is shown.
---@param body fun(terminal: Terminal)
function Terminal.run(body)
    local interactive = succeeds("test -t 0 && test -t 1")
    local self = setmetatable({
        interactive = interactive, coloured = interactive and (os.getenv("NO_COLOR") or "") == "", frame = {},
    }, Terminal)
    io.stdout:setvbuf("full")
    if interactive then
        self:enter()
    end
    local ok, problem = xpcall(function() body(self) end, debug.traceback)
    self:leave()
    if not ok then
        io.stderr:write("dungeon: ", tostring(problem), "\n")
        os.exit(1)
    end
end

---@param style string? A key of STYLES; any other is plain.
---@param text string
---@return string
function Terminal:paint(style, text)
    return self.coloured and STYLES[style] and "\27[" .. STYLES[style] .. "m" .. text .. "\27[0m" or text
end

-- Replaces the screen; in a pipe, prints the lines and an empty one.
---@param lines string[]
function Terminal:draw(lines)
    self.frame = lines
    if self.interactive then
        io.stdout:write("\27[H\27[K", table.concat(lines, "\n\27[K"), "\27[J")
    else
        io.stdout:write((table.concat(lines, "\n"):gsub(" +\n", "\n")), "\n\n")
    end
    io.stdout:flush()
end

-- Reads the rest of an escape sequence. Escape alone gives way to the key after it.
---@return string?
local function read_escape()
    local byte = io.stdin:read(1)
    if byte ~= "[" and byte ~= "O" then
        return byte
    end
    repeat
        byte = io.stdin:read(1)
    until not byte or byte >= "@"
    return byte and (ARROWS[byte] or "")
end

-- The next key: a printable ASCII character, or "up", "down", "left" or "right". Line ends and the
-- like are skipped, so keys may come from a text file.
---@param timed boolean? On a terminal, give up after a tenth of a second and return "".
---@return string? key Nil at the end of the input, and for Ctrl+C and Ctrl+D.
function Terminal:read_key(timed)
    timed = self.interactive and timed or false
    while true do
        if self.interactive and timed ~= self.timed then
            os.execute(timed and "stty min 0 time 1" or "stty min 1 time 0")
            self.timed = timed
        end
        local key = io.stdin:read(1)
        while key == ESCAPE do
            key = read_escape()
        end
        if not key then
            return timed and "" or nil
        elseif key == INTERRUPT or key == END_OF_INPUT then
            return nil
        elseif key == SUSPEND and self.interactive then
            self:leave()
            os.execute("kill -TSTP 0")
            self:enter()
            self:draw(self.frame)
        elseif key:find("^[ -~]") then
            return key
        end
    end
end

return Terminal
