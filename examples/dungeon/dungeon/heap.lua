-- A binary heap. `heap[1]` is the item that comes first.

---@class Heap
---@field precedes fun(a: any, b: any): boolean
---@field n integer LuaJIT 2.1 can go on using the old # after a removal.
local Heap = {}
Heap.__index = Heap

---@param precedes fun(a: any, b: any): boolean
---@return Heap
function Heap.new(precedes)
    return setmetatable({precedes = precedes, n = 0}, Heap)
end

---@param item any
function Heap:push(item)
    self.n = self.n + 1
    local at = self.n
    while at > 1 and self.precedes(item, self[math.floor(at / 2)]) do
        self[at] = self[math.floor(at / 2)]
        at = math.floor(at / 2)
    end
    self[at] = item
end

-- Removes the first item.
function Heap:pop()
    local item, at = self[self.n], 1
    self[self.n] = nil
    self.n = math.max(self.n - 1, 0)
    while at <= self.n do
        local child = at * 2
        if child < self.n and self.precedes(self[child + 1], self[child]) then
            child = child + 1
        end
        if child > self.n or not self.precedes(self[child], item) then
            self[at] = item
            return
        end
        self[at], at = self[child], child
    end
end

return Heap
