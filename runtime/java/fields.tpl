private enum Phase { FRESH, RUNNING[[?machine.uses.branches]], LEAVING[[/]] }

<<<?machine.uses.nested
// An active state.
private static final class Frame {
    State state = [[machine.start.constant]];
    [[?machine.uses.branches]]State next;[[/]]
    Phase phase = Phase.FRESH;
    [[?machine.uses.ticks]]int ticks;[[/]]
    [[?machine.uses.elapsed]]double elapsed;[[/]]
    [[?machine.uses.pauses]]int pausedBy; // the level of the sub-flow that paused it, or 0[[/]]
    [[?machine.uses.calls]]boolean hasCalled;[[/]]
}

>>>
<<<?machine.events
private final boolean[] events = new boolean[[[machine.events.count]]];
private final boolean[] raised = new boolean[[[machine.events.count]]];
>>>
<<<?machine.uses.nested
private final Frame[] frames = new Frame[[[machine.frames]]];
private int top; // the level of the current state
private int cellLevel; // the level whose cell is running
[[?machine.uses.calls]]private boolean returned;[[/]]
<<<:
private State current = [[machine.start.constant]];
[[?machine.uses.branches]]private State next;[[/]]
private Phase phase = Phase.FRESH;
[[?machine.uses.ticks]]private int ticks;[[/]]
[[?machine.uses.elapsed]]private double elapsed;[[/]]
>>>
private boolean first; // whether this step entered the state
[[?machine.uses.steps]]private boolean again; // whether the tick goes on after this step[[/]]
[[?machine.uses.steps]]private boolean stalled;[[/]]
private boolean done;
private Observer observer;
<<<?machine.uses.ticks

private int ticks() {
    return [[?machine.uses.nested]]frames[cellLevel].[[/]]ticks;
}
>>>
<<<?machine.uses.elapsed

private double elapsed() {
    return [[?machine.uses.nested]]frames[cellLevel].[[/]]elapsed;
}
>>>
