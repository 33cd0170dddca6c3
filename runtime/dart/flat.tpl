[[!machine.uses.branches]][[!machine.uses.jumps]]final [[/]][[/]][[machine]]State _state = [[machine.start.constant]];
[[?machine.uses.branches]][[machine]]State _next = [[machine.start.constant]];[[/]]
_Phase _phase = _Phase.fresh;
[[?machine.uses.ticks]]int _ticks = 0;[[/]]
[[?machine.uses.elapsed]]double _elapsed = 0.0;[[/]]

void _step() {
    [[?machine.uses.steps]]_again = false;[[/]]
    _first = _phase != _Phase.running;
    if (_first) {
<<<?machine.uses.branches
        if (_phase == _Phase.leaving) {
            [[?machine.uses.exits]]_leave(_state);[[/]]
            _state = _next;
        }
>>>
        _phase = _Phase.running;
        [[?machine.uses.ticks]]_ticks = 0;[[/]]
        [[?machine.uses.elapsed]]_elapsed = 0.0;[[/]]
        observer?.call(_state);
    }
    _runs[_state.index](this);
}

void _finish() {
    _phase = _Phase.done;
}
<<<?machine.uses.jumps

// Takes an interrupt.
void _jump([[machine]]State target) {
    [[>spend-all.tpl]]
    [[?machine.uses.exits]]_leave(_state);[[/]]
    _state = target;
    _phase = _Phase.fresh;
    _again = true;
}
>>>
<<<?machine.uses.branches

// Chooses a branch. Its target starts at the next step.
void _go([[machine]]State target) {
    _next = target;
    _phase = _Phase.leaving;
}
>>>
