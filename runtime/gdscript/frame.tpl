

# An active state.
class _Frame:
    var state: [[pack.state]] = [[machine.start.constant]]
    [[?machine.uses.branches]]var next: [[pack.state]] = [[machine.start.constant]][[/]]
    var phase: [[pack.phase]] = _Phase.FRESH
    [[?machine.uses.ticks]]var ticks := 0[[/]]
    [[?machine.uses.elapsed]]var elapsed := 0.0[[/]]
    [[?machine.uses.calls]]var has_called := false[[/]]
    [[?machine.uses.pauses]]var paused_by := 0  # or the level of the sub-flow that paused it[[/]]
