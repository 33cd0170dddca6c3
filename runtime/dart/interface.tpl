/// The first tick enters the start state.
[[machine]]([[?machine.functions]]this.host[[:]][this.host][[/]]);

final [[machine]]Host[[!machine.functions]]?[[/]] host;
[[?machine.params]]final params = [[machine]]Params();[[/]]
[[?machine.vars]]final vars = [[machine]]Vars();[[/]]

/// If set, this is told each state that is entered.
void Function([[machine]]State state)? observer;

bool get done => [[?machine.uses.nested]]_done[[:]]_phase == _Phase.done[[/]];

/// Whether the last tick was cut short after [[machine.max-steps]] steps.
bool get stalled => [[?machine.uses.steps]]_stalled[[:]]false[[/]];

[[machine]]State get state => [[pack.current]];

/// The current state's name, as it is in the machine.
String get stateName => _stateNames[state.index];

<<<?machine.uses.nested
bool isIn([[machine]]State state) {
    for (var i = 0; i <= _top; i++) {
        if (_frames[i].state == state) return true;
    }
    return false;
}
<<<:
bool isIn([[machine]]State state) => _state == state;
>>>
<<<?machine.events

/// The event is true during the next tick.
void raise([[machine]]Event event) {
    switch (event) {
<<<*it in machine.events
        case [[machine]]Event.[[it]]:
            _raised.[[it]] = true;
>>>
    }
}
>>>

void tick() => advance(0.0);

/// A tick that also adds [dt] to the time spent in each state.
void advance(double dt) {
    if (done) return;
<<<*it in machine.events
    _events.[[it]] = _raised.[[it]];
    _raised.[[it]] = false;
>>>
    [[?machine.uses.steps]]_stalled = false;[[/]]
    [[?machine.uses.calls]]_returned = false;[[/]]
<<<?machine.uses.nested
<<<?machine.uses.clocks
    for (var i = 0; i <= _top; i++) {
        final frame = _frames[i];
        if (frame.phase == _Phase.fresh[[?machine.uses.pauses]] || frame.pausedBy != 0[[/]]) continue;
        [[?machine.uses.ticks]]if (frame.ticks < 2147483647) frame.ticks++;[[/]]
        [[?machine.uses.elapsed]]frame.elapsed += dt;[[/]]
    }
>>>
<<<?machine.uses.background
    for (var i = 0; i < _top; i++) {
        if ([[?machine.uses.pauses]]_frames[i].pausedBy == 0 && [[/]]_watch(i)) break;
    }
>>>
<<<:
    [[?machine.uses.ticks]]if (_ticks < 2147483647) _ticks++;[[/]]
    [[?machine.uses.elapsed]]_elapsed += dt;[[/]]
>>>
<<<?machine.uses.steps
    for (var steps = 0; steps < [[machine.max-steps]]; steps++) {
        _step();
        if (!_again) return;
    }
    _stalled = true;
<<<:
    _step();
>>>
}

/// Leaves every active state, and ends the machine.
void stop() {
    if (done) return;
    [[?machine.uses.steps]]_stalled = false;[[/]]
    [[?machine.events]]_clearEvents();[[/]]
<<<!machine.uses.nested
    [[?machine.uses.exits]]if (_phase != _Phase.fresh) _leave(_state);[[/]]
>>>
    _finish();
}
