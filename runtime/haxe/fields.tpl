<<<?machine.events
final events:Array<Bool> = [for (_ in 0...[[machine.events.count]]) false];
final raised:Array<Bool> = [for (_ in 0...[[machine.events.count]]) false];
>>>
<<<?machine.uses.nested
final frames:Array<Frame> = [for (_ in 0...[[machine.frames]]) new Frame()];
var top:Int = 0; // the level of the current state
var cellLevel:Int = 0; // the level whose cell is running
[[?machine.uses.ticks]]var ticks(get, never):Int;[[/]]
[[?machine.uses.elapsed]]var elapsed(get, never):Float;[[/]]
[[?machine.uses.calls]]var returned:Bool = false;[[/]]
<<<:
var current:[[machine]]State = [[machine.start.constant]];
[[?machine.uses.branches]]var next:[[machine]]State = [[machine.start.constant]];[[/]]
var phase:Phase = Phase.Fresh;
[[?machine.uses.ticks]]var ticks:Int = 0;[[/]]
[[?machine.uses.elapsed]]var elapsed:Float = 0.0;[[/]]
>>>
var first:Bool = false; // whether this step entered the state
[[?machine.uses.steps]]var again:Bool = false; // whether the tick goes on after this step[[/]]

inline function get_state():[[machine]]State {
    return [[pack.current]];
}

inline function get_stateName():String {
    return state.toString();
}
<<<?machine.uses.nested
<<<?machine.uses.ticks

inline function get_ticks():Int {
    return frames[cellLevel].ticks;
}
>>>
<<<?machine.uses.elapsed

inline function get_elapsed():Float {
    return frames[cellLevel].elapsed;
}
>>>
>>>
