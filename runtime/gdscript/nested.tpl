func _step() -> void:
    var frame: _Frame = _frames[_top]
<<<?machine.uses.branches
    if frame.phase == _Phase.LEAVING:
        [[?machine.uses.exits]]_unwind(_top)[[/]]
        _place(_top, frame.next)
>>>
    var first: bool = frame.phase == _Phase.FRESH
    frame.phase = _Phase.RUNNING
    _focus(_top)
    _again = false
    if first:
        [[pack.tell]]
    call(_RUNS[frame.state], first)


# Makes the frame at this level the one whose cells run.
func _focus(level: int) -> void:
    _level = level
    [[?machine.uses.ticks]]_ticks = _frames[level].ticks[[/]]
    [[?machine.uses.elapsed]]_elapsed = _frames[level].elapsed[[/]]


# Makes a fresh frame of the state the top one, at this level.
func _place(level: int, state: [[pack.state]]) -> void:
    var frame: _Frame = _frames[level]
    frame.state = state
    frame.phase = _Phase.FRESH
    [[?machine.uses.ticks]]frame.ticks = 0[[/]]
    [[?machine.uses.elapsed]]frame.elapsed = 0.0[[/]]
    [[?machine.uses.calls]]frame.has_called = false[[/]]
    [[?machine.uses.pauses]]frame.paused_by = 0[[/]]
    _top = level
    _again = true
<<<?machine.uses.background


# Runs a calling state's interrupts and update. Returns whether it was interrupted.
func _watch(level: int) -> bool:
    var state: [[pack.state]] = _frames[level].state
    _again = false
    if state in _UPDATES:
        _focus(level)
        call(_UPDATES[state])
    return _again
>>>
<<<?machine.uses.exits


# Runs the exit of each frame that has begun, from the top down to this level.
func _unwind(bottom: int) -> void:
    var level := _top
    while level >= bottom:
        if _frames[level].phase != _Phase.FRESH:
            _focus(level)
            _leave(_frames[level].state)
        level -= 1
>>>


func _finish() -> void:
    [[?machine.uses.exits]]_unwind(0)[[/]]
    _place(0, get_state())
    _again = false
    _done = true
<<<?machine.uses.calls


func _call(sub_flow: [[pack.state]]) -> void:
    _frames[_top].has_called = true
    _place(_top + 1, sub_flow)


# Calls the sub-flow once. Returns false when the calling state may go on to its wait.
func _await(sub_flow: [[pack.state]]) -> bool:
    if _returned:
        _returned = false
        return false
<<<?machine.uses.background
    if _watch(_top):
        return true
>>>
    if _frames[_top].has_called:
        return false
    _call(sub_flow)
    return true
>>>
<<<?machine.uses.returns


func _return() -> void:
    _top -= 1
<<<?machine.uses.pauses
    if _frames[_top].paused_by == _top + 1:
        for level in _top + 1:
            if _frames[level].paused_by == _top + 1:
                _frames[level].paused_by = 0
        return
>>>
    [[?machine.uses.calls]]_returned = true[[/]]
    _again = true
>>>
<<<?machine.uses.pauses


# Takes an interrupt that holds the state, and all inside it, while a sub-flow runs.
func _pause(sub_flow: [[pack.state]]) -> void:
    [[>spend-all.tpl]]
    for level in range(_level, _top + 1):
        if _frames[level].paused_by == 0:
            _frames[level].paused_by = _top + 1
    _place(_top + 1, sub_flow)
>>>
<<<?machine.uses.jumps


# Takes an interrupt, leaving the state and all inside it.
func _jump(target: [[pack.state]]) -> void:
    var level := _level
    [[>spend-all.tpl]]
    [[?machine.uses.exits]]_unwind(level)[[/]]
    _place(level, target)
>>>
<<<?machine.uses.branches


# Chooses a branch. Its target starts at the next step.
func _go(target: [[pack.state]]) -> void:
    var frame: _Frame = _frames[_top]
    frame.next = target
    frame.phase = _Phase.LEAVING
>>>
