func _step() -> void:
    [[?machine.uses.steps]]_again = false[[/]]
    var first: bool = _phase != _Phase.RUNNING
    if first:
<<<?machine.uses.branches
        if _phase == _Phase.LEAVING:
            [[?machine.uses.exits]]_leave(_state)[[/]]
            _state = _next
>>>
        _phase = _Phase.RUNNING
        [[?machine.uses.ticks]]_ticks = 0[[/]]
        [[?machine.uses.elapsed]]_elapsed = 0.0[[/]]
        [[pack.tell]]
    call(_RUNS[_state], first)


func _finish() -> void:
    _done = true
<<<?machine.uses.jumps


# Takes an interrupt.
func _jump(target: [[pack.state]]) -> void:
    [[>spend-all.tpl]]
    [[?machine.uses.exits]]_leave(_state)[[/]]
    _state = target
    _phase = _Phase.FRESH
    _again = true
>>>
<<<?machine.uses.branches


# Chooses a branch. Its target starts at the next step.
func _go(target: [[pack.state]]) -> void:
    _next = target
    _phase = _Phase.LEAVING
>>>
