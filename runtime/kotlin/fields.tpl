private enum class Phase { FRESH, RUNNING[[?machine.uses.branches]], LEAVING[[/]] }

<<<?machine.uses.nested
// An active state.
private class Frame {
    var state = [[machine.start.constant]]
    [[?machine.uses.branches]]var next = [[machine.start.constant]][[/]]
    var phase = Phase.FRESH
    [[?machine.uses.ticks]]var ticks = 0[[/]]
    [[?machine.uses.elapsed]]var elapsed = 0.0[[/]]
    [[?machine.uses.pauses]]var pausedBy = 0 // the level of the sub-flow that paused it, or 0[[/]]
    [[?machine.uses.calls]]var hasCalled = false[[/]]
}

>>>
<<<?machine.events
private val events = BooleanArray([[machine.events.count]])
private val raised = BooleanArray([[machine.events.count]])
>>>
<<<?machine.uses.nested
private val frames = Array([[machine.frames]]) { Frame() }
private var top = 0 // the level of the current state
private var cellLevel = 0 // the level whose cell is running
[[?machine.uses.ticks]]private val ticks: Int get() = frames[cellLevel].ticks[[/]]
[[?machine.uses.elapsed]]private val elapsed: Double get() = frames[cellLevel].elapsed[[/]]
[[?machine.uses.calls]]private var returned = false[[/]]
<<<:
private var current = [[machine.start.constant]]
[[?machine.uses.branches]]private var next = [[machine.start.constant]][[/]]
private var phase = Phase.FRESH
[[?machine.uses.ticks]]private var ticks = 0[[/]]
[[?machine.uses.elapsed]]private var elapsed = 0.0[[/]]
>>>
private var first = false // whether this step entered the state
[[?machine.uses.steps]]private var again = false // whether the tick goes on after this step[[/]]
