const _stateNames = [
<<<*state in machine.states
    [[name|quote]],
>>>
];

enum _Phase { running, fresh[[?machine.uses.branches]], leaving[[/]][[!machine.uses.nested]], done[[/]] }
<<<?machine.events

final class _Events {
<<<*it in machine.events
    bool [[it]] = false;
>>>
}
>>>
<<<?machine.uses.nested

// An active state.
final class _Frame {
    [[machine]]State state = [[machine.start.constant]];
    [[?machine.uses.branches]][[machine]]State next = [[machine.start.constant]];[[/]]
    _Phase phase = _Phase.fresh;
    [[?machine.uses.ticks]]int ticks = 0;[[/]]
    [[?machine.uses.elapsed]]double elapsed = 0.0;[[/]]
    [[?machine.uses.calls]]bool hasCalled = false;[[/]]
    [[?machine.uses.pauses]]int pausedBy = 0; // the level of the sub-flow that paused it, or 0[[/]]
}
>>>
<<<?machine.uses.divide-or-zero-int

int _quotient(int a, int b) => b == 0 ? 0 : a ~/ b;
>>>
<<<?machine.uses.divide-or-zero-float

double _divide(double a, double b) => b == 0.0 ? 0.0 : a / b;
>>>
<<<?machine.uses.remainder-or-zero

int _remainder(int a, int b) => b == 0 ? 0 : a.remainder(b);
>>>
