local Hello = require("hello")

-- An animation that spells out its name, a letter a frame.
local animation = {text = "", shown = 0}

---@param name string
function animation:play_anim(name)
    self.text, self.shown = name, 0
    print("play " .. name)
end

function animation:update_anim()
    self.shown = self.shown + 1
    print("  " .. self.text:sub(1, self.shown))
end

---@return boolean
function animation:is_anim_done()
    return self.shown == #self.text
end

function animation:finish_anim()
    print("finish " .. self.text)
end

local machine = Hello.new(animation)
while not machine:done() do
    machine:tick()
end
print("ended in " .. machine:state_name())
