<<<?state.background

[[pack.own]]updates[[state.access]] = function(m)
    [[interrupt]]
    [[update]]
end
>>>
<<<?exit

[[pack.own]]exits[[state.access]] = function(m)
    [[exit]]
end
>>>
