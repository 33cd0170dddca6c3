<<<?state.background


func [[state.background-function]]() -> void:
    [[interrupt]]
    [[update]]
    [[>update-idles.tpl]]
>>>
<<<?exit


func [[state.exit-function]]() -> void:
    [[exit]]
    [[!exit/(?m)^\s*[^#\s]/]]pass[[/]]
>>>
