public final Host host;
[[?machine.params]]public final Params params = new Params();[[/]]
[[?machine.vars]]public final Vars vars = new Vars();[[/]]
<<<!machine.functions

public [[machine]]() {
    this(null);
}
>>>

/** The first tick enters the start state. */
public [[machine]](Host host) {
    this.host = host;
<<<?machine.uses.nested
    for (int i = 0; i < frames.length; i++) {
        frames[i] = new Frame();
    }
>>>
}

/** Unless it is null, the observer is told each state that is entered. */
public void setObserver(Observer observer) {
    this.observer = observer;
}

public boolean isDone() {
    return done;
}

/** Whether the last tick was cut short after [[machine.max-steps]] steps. */
public boolean isStalled() {
    return [[?machine.uses.steps]]stalled[[:]]false[[/]];
}

public State getState() {
    return [[pack.current]];
}

public String getStateName() {
    return getState().toString();
}

public boolean isIn(State state) {
    [[>is-in.tpl]]
}
<<<?machine.events

/** The event is true during the next tick. */
public void raise(Event event) {
    raised[event.ordinal()] = true;
}
>>>

public void tick() {
    advance(0.0);
}

/** A tick that also adds dt to the time spent in each state. */
public void advance(double dt) {
    [[>advance.tpl]]
}

/** Leaves every active state, and ends the machine. */
public void stop() {
    [[>stop.tpl]]
}
