<<<?state.background

updates[[state.access]] = function(m)
    [[interrupt]]
    [[update]]
end
>>>
<<<?exit

exits[[state.access]] = function(m)
    [[exit]]
end
>>>
