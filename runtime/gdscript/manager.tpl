# The rest runs the states above.


[[?machine.uses.nested]][[>nested.tpl]][[:]][[>flat.tpl]][[/]]
<<<?machine.uses.same-tick-branches


func _go_now(target: [[pack.state]]) -> void:
    [[>spend-all.tpl]]
    _go(target)
    _again = true
>>>
<<<?machine.uses.exits


func _leave(state: [[pack.state]]) -> void:
    if state in _EXITS:
        call(_EXITS[state])
>>>
<<<?machine.events


func _clear_events() -> void:
    for i in _events.size():
        _events[i] = false
>>>
[[>arithmetic.tpl]]
