public final host:[[?machine.functions]][[machine]]Host[[:]]Null<[[machine]]Host>[[/]];
[[?machine.params]]public final params:[[machine]]Params = new [[machine]]Params();[[/]]
[[?machine.vars]]public final vars:[[machine]]Vars = new [[machine]]Vars();[[/]]
public var state(get, never):[[machine]]State;
public var stateName(get, never):String;
public var done(default, null):Bool = false;

/** Whether the last tick was cut short after [[machine.max-steps]] steps. */
public var stalled(default, null):Bool = false;

/** If set, this is told each state that is entered. */
public var observer:Null<[[machine]]State->Void> = null;

/** The first tick enters the start state. */
public function new([[!machine.functions]]?[[/]]host:[[machine]]Host) {
    this.host = host;
}

public function isIn(state:[[machine]]State):Bool {
    [[>is-in.tpl]]
}
<<<?machine.events

/** The event is true during the next tick. */
public function raise(event:[[machine]]Event):Void {
    raised[event] = true;
}
>>>

public function tick():Void {
    advance(0.0);
}

/** A tick that also adds `dt` to the time spent in each state. */
public function advance(dt:Float):Void {
    [[>advance.tpl]]
}

/** Leaves every active state, and ends the machine. */
public function stop():Void {
    [[>stop.tpl]]
}
