<<<?state.background

def [[state.background-function]]
    [[interrupt]]
    [[update]]
end
>>>
<<<?exit

def [[state.exit-function]]
    [[exit]]
end
>>>
