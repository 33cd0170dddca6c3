#[allow(dead_code)]
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
enum Phase {
    Fresh,
    Running,
    [[?machine.uses.branches]]LeavingFor(State),[[/]]
    Done,
}

// An active state.
#[allow(dead_code)]
#[derive(Clone, Copy, Debug, PartialEq)]
struct Frame {
    state: State,
    phase: Phase,
    [[?machine.uses.ticks]]ticks: i32,[[/]]
    [[?machine.uses.elapsed]]elapsed: f64,[[/]]
<<<?machine.uses.pauses
    // The level of the sub-flow that paused it, or 0.
    paused_by: usize,
>>>
    [[?machine.uses.calls]]has_called: bool,[[/]]
}

#[allow(dead_code)]
impl Frame {
    const fn fresh(state: State) -> Self {
        Self {
            state,
            phase: Phase::Fresh,
            [[?machine.uses.ticks]]ticks: 0,[[/]]
            [[?machine.uses.elapsed]]elapsed: 0.0,[[/]]
            [[?machine.uses.pauses]]paused_by: 0,[[/]]
            [[?machine.uses.calls]]has_called: false,[[/]]
        }
    }
<<<?machine.uses.clocks

    fn age(&mut self[[?machine.uses.elapsed]], dt: f64[[/]]) {
        if self.phase != Phase::Fresh[[?machine.uses.pauses]] && self.paused_by == 0[[/]] {
            [[?machine.uses.ticks]]self.ticks = self.ticks.saturating_add(1);[[/]]
            [[?machine.uses.elapsed]]self.elapsed += dt;[[/]]
        }
    }
>>>
}
