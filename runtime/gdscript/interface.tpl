[[pack.doc]] The first tick enters the start state.
func _init(its_host: Object = null) -> void:
    host = its_host
<<<?machine.events
    for _i in [[machine.events.count]]:
        _events.append(false)
        _raised.append(false)
>>>
<<<?machine.uses.nested
    for _i in [[machine.frames]]:
        _frames.append(_Frame.new())
>>>


func is_done() -> bool:
    return _done


[[pack.doc]] Whether the last tick was cut short after [[machine.max-steps]] steps.
func is_stalled() -> bool:
    return [[?machine.uses.steps]]_stalled[[:]]false[[/]]


func get_state() -> [[pack.state]]:
    return [[?machine.uses.nested]]_frames[_top].state[[:]]_state[[/]]


func get_state_name() -> String:
    return _NAMES[get_state()]


<<<?machine.uses.nested
[[pack.doc]] Whether the state is anywhere on the stack.
func is_in(state: [[pack.state]]) -> bool:
    for level in _top + 1:
        if _frames[level].state == state:
            return true
    return false
<<<:
func is_in(state: [[pack.state]]) -> bool:
    return _state == state
>>>
<<<?machine.events


[[pack.doc]] The event is true during the next tick.
func raise_event(event: [[pack.event]]) -> void:
    _raised[event] = true
>>>


func tick() -> void:
    advance(0.0)


[[pack.doc]] A tick that also adds delta to the time spent in each state.
func advance([[!machine.uses.elapsed]]_[[/]]delta: float) -> void:
    if _done:
        return
<<<?machine.events
    for i in _events.size():
        _events[i] = _raised[i]
        _raised[i] = false
>>>
    [[?machine.uses.steps]]_stalled = false[[/]]
    [[?machine.uses.calls]]_returned = false[[/]]
<<<?machine.uses.nested
<<<?machine.uses.clocks
    for level in _top + 1:
        var frame: _Frame = _frames[level]
        if frame.phase != _Phase.FRESH[[?machine.uses.pauses]] and frame.paused_by == 0[[/]]:
<<<?machine.uses.ticks
            if frame.ticks < 2147483647:
                frame.ticks += 1
>>>
            [[?machine.uses.elapsed]]frame.elapsed += delta[[/]]
>>>
<<<?machine.uses.background
    var caller := 0
    while caller < _top:
        if [[?machine.uses.pauses]]_frames[caller].paused_by == 0 and [[/]]_watch(caller):
            break
        caller += 1
>>>
<<<:
<<<?machine.uses.ticks
    if _ticks < 2147483647:
        _ticks += 1
>>>
    [[?machine.uses.elapsed]]_elapsed += delta[[/]]
>>>
<<<?machine.uses.steps
    for _i in [[machine.max-steps]]:
        _step()
        if not _again:
            return
    _stalled = true
<<<:
    _step()
>>>


[[pack.doc]] Leaves every active state, and ends the machine.
func stop() -> void:
    if _done:
        return
    [[?machine.uses.steps]]_stalled = false[[/]]
    [[?machine.events]]_clear_events()[[/]]
<<<!machine.uses.nested
<<<?machine.uses.exits
    if _phase != _Phase.FRESH:
        _leave(_state)
>>>
>>>
    _finish()
