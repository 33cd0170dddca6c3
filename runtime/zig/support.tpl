// An active state.
const Frame = struct {
    state: State,
    phase: enum { fresh, running, done } = .fresh,
    [[?machine.uses.branches]]next: ?State = null, // the target of the branch that it has chosen[[/]]
    [[?machine.uses.ticks]]ticks: i32 = 0,[[/]]
    [[?machine.uses.elapsed]]elapsed: f64 = 0.0,[[/]]
    [[?machine.uses.pauses]]paused_by: usize = 0, // the level of the sub-flow that paused it[[/]]
    [[?machine.uses.calls]]has_called: bool = false,[[/]]
<<<?machine.uses.clocks

    fn age(self: *Frame[[?machine.uses.elapsed]], dt: f64[[/]]) void {
        if (self.phase == .fresh[[?machine.uses.pauses]] or self.paused_by != 0[[/]]) return;
        [[?machine.uses.ticks]]self.ticks +|= 1;[[/]]
        [[?machine.uses.elapsed]]self.elapsed += dt;[[/]]
    }
>>>
};
<<<?machine.uses.divide-or-zero-int

fn divide(a: i32, b: i32) i32 {
    return if (b == 0) 0 else @divTrunc(a, b);
}
>>>
<<<?machine.uses.divide-or-zero-float

fn divideReal(a: f64, b: f64) f64 {
    return if (b == 0.0) 0.0 else a / b;
}
>>>
<<<?machine.uses.remainder-or-zero

// The smallest int would overflow with -1.
fn remainder(a: i32, b: i32) i32 {
    return if (b == 0 or b == -1) 0 else @rem(a, b);
}
>>>
