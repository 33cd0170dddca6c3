private enum abstract Phase(Int) {
    var Fresh;
    var Running;
    [[?machine.uses.branches]]var Leaving;[[/]]
}
<<<?machine.uses.nested

// An active state.
private final class Frame {
    public var state:[[machine]]State = [[machine.start.constant]];
    [[?machine.uses.branches]]public var next:[[machine]]State = [[machine.start.constant]];[[/]]
    public var phase:Phase = Phase.Fresh;
    [[?machine.uses.ticks]]public var ticks:Int = 0;[[/]]
    [[?machine.uses.elapsed]]public var elapsed:Float = 0.0;[[/]]
    [[?machine.uses.pauses]]public var pausedBy:Int = 0; // the level of the sub-flow that paused it, or 0[[/]]
    [[?machine.uses.calls]]public var hasCalled:Bool = false;[[/]]

    public function new() {}
}
>>>
