<<<?state.background

def [[state.background-function]](self) -> None:
    [[interrupt]]
    [[update]]
    [[>update-idles.tpl]]
>>>
<<<?exit

def [[state.exit-function]](self) -> None:
    [[exit]]
    [[!exit/(?m)^\s*[^#\s]/]]pass[[/]]
>>>
