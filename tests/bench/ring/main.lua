-- Its argument is the plain ring's file, or that of the one with the debug link.
local ring = dofile(arg[1]).new()
for _ = 1, 2 * 1000 * 1000 do ring:tick() end
print(ring.vars.total)
