-- Runs a table of named cases, all of them or those named on the command line, and fails if any does.

local cases = {}

function cases.equal(found, expected)
    if found ~= expected then
        error(("expected %s, found %s"):format(tostring(expected), tostring(found)), 2)
    end
end

function cases.refuses(text, action, ...)
    local ok, problem = pcall(action, ...)
    if ok or not tostring(problem):find(text, 1, true) then
        error(("expected an error with '%s', found %s"):format(text, ok and "none" or tostring(problem)), 2)
    end
end

-- Fails unless `hits` is within five standard deviations of what the chance gives.
function cases.about(hits, trials, chance)
    if trials < 100 or math.abs(hits - trials * chance) > 5 * math.sqrt(trials * chance * (1 - chance)) then
        error(("%d of %d is no chance of %g"):format(hits, trials, chance), 2)
    end
end

function cases.run(all)
    local names, failed = {}, false
    for name in pairs(all) do
        names[#names + 1] = name
    end
    table.sort(names)
    for _, name in ipairs(arg[1] and arg or names) do
        local ok, problem = xpcall(assert(all[name], name), debug.traceback)
        print(ok and "passed " .. name or "FAILED " .. name .. ": " .. tostring(problem))
        failed = failed or not ok
    end
    os.exit(failed and 1 or 0)
end

return cases
