final _frames = List.generate([[machine.frames]], (_) => _Frame(), growable: false);
int _top = 0; // the level of the current state
[[?pack.has-level]]int _level = 0; // whose cell is running[[/]]
[[?machine.uses.calls]]bool _returned = false;[[/]]
bool _done = false;
<<<?machine.uses.clocks

[[?machine.uses.ticks]]int get _ticks => _frames[_level].ticks;[[/]]
[[?machine.uses.elapsed]]double get _elapsed => _frames[_level].elapsed;[[/]]
>>>

void _step() {
    final frame = _frames[_top];
<<<?machine.uses.branches
    if (frame.phase == _Phase.leaving) {
        [[?machine.uses.exits]]_unwind(_top);[[/]]
        _place(_top, frame.next);
    }
>>>
    _first = frame.phase == _Phase.fresh;
    frame.phase = _Phase.running;
    [[?pack.has-level]]_level = _top;[[/]]
    _again = false;
    if (_first) observer?.call(frame.state);
    _runs[frame.state.index](this);
}
<<<?machine.uses.background

// Runs a calling state's interrupts and `update`.
// Returns whether it was interrupted.
bool _watch(int level) {
    [[?pack.has-level]]_level = level;[[/]]
    _again = false;
    _updates[_frames[level].state]?.call(this);
    return _again;
}
>>>
<<<?pack.places

// Makes a fresh frame of the state the top one, at this level.
void _place(int level, [[machine]]State state) {
    final frame = _frames[level];
    frame.state = state;
    frame.phase = _Phase.fresh;
    [[?machine.uses.ticks]]frame.ticks = 0;[[/]]
    [[?machine.uses.elapsed]]frame.elapsed = 0.0;[[/]]
    [[?machine.uses.calls]]frame.hasCalled = false;[[/]]
    [[?machine.uses.pauses]]frame.pausedBy = 0;[[/]]
    _top = level;
    _again = true;
}
>>>
<<<?machine.uses.exits

// Runs `exit` of each frame that has begun, from the top down to this level.
void _unwind(int level) {
    for (var i = _top; i >= level; i--) {
        [[?pack.has-level]]_level = i;[[/]]
        if (_frames[i].phase != _Phase.fresh) _leave(_frames[i].state);
    }
}
>>>

void _finish() {
    [[?machine.uses.exits]]_unwind(0);[[/]]
    _frames[0].state = state;
    _top = 0;
    _done = true;
}
<<<?machine.uses.calls

void _call([[machine]]State subFlow) {
    _frames[_top].hasCalled = true;
    _place(_top + 1, subFlow);
}

// Calls the sub-flow once.
// Returns false when the calling state may go on to its `wait`.
bool _awaitCall([[machine]]State subFlow) {
    if (_returned) {
        _returned = false;
        return false;
    }
    [[?machine.uses.background]]if (_watch(_top)) return true;[[/]]
    if (_frames[_top].hasCalled) return false;
    _call(subFlow);
    return true;
}
>>>
<<<?machine.uses.returns

void _goBack() {
<<<?machine.uses.pauses
    final level = _top--;
    if (_frames[_top].pausedBy == level) {
        for (var i = 0; i < level; i++) {
            if (_frames[i].pausedBy == level) _frames[i].pausedBy = 0;
        }
        return;
    }
<<<:
    _top--;
>>>
    [[?machine.uses.calls]]_returned = true;[[/]]
    _again = true;
}
>>>
<<<?machine.uses.pauses

// Takes an interrupt that holds the state, and all inside it, for a sub-flow.
void _pause([[machine]]State subFlow) {
    [[>spend-all.tpl]]
    for (var i = _level; i <= _top; i++) {
        if (_frames[i].pausedBy == 0) _frames[i].pausedBy = _top + 1;
    }
    _place(_top + 1, subFlow);
}
>>>
<<<?machine.uses.jumps

// Takes an interrupt, leaving the state and all inside it.
void _jump([[machine]]State target) {
    final level = _level;
    [[>spend-all.tpl]]
    [[?machine.uses.exits]]_unwind(level);[[/]]
    _place(level, target);
}
>>>
<<<?machine.uses.branches

// Chooses a branch. Its target starts at the next step.
void _go([[machine]]State target) {
    _frames[_top].next = target;
    _frames[_top].phase = _Phase.leaving;
}
>>>
