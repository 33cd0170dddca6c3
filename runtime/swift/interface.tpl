<<<?pack.has-host
/// The host usually owns the machine, so the machine does not keep it alive.
public unowned let host: [[machine]]Host
>>>
[[?machine.params]]public var params = Params()[[/]]
[[?machine.vars]]public var vars = Vars()[[/]]
<<<?pack.has-host

<<<:
<<<?machine.params

<<<:
<<<?machine.vars

>>>
>>>
>>>
/// If set, this is told each state that is entered.
public var observer: ((State) -> Void)?

public private(set) var isDone = false

/// Whether the last tick was cut short after [[machine.max-steps]] steps.
public private(set) var isStalled = false

<<<?machine.uses.nested
public var state: State { return frames[top].state }
<<<:
public private(set) var state = State.[[machine.start.case]]
>>>

public var stateName: String { return state.rawValue }

/// The first tick enters the start state.
<<<?pack.has-host
public init(host: [[machine]]Host) {
    self.host = host
}
<<<:
public init() {}
>>>

/// Whether the state is active, if only as the caller of a sub-flow.
public func isIn(_ state: State) -> Bool {
<<<?machine.uses.nested
    for i in 0...top where frames[i].state == state {
        return true
    }
    return false
<<<:
    return self.state == state
>>>
}
<<<?machine.events

/// The event is true during the next tick.
public func raise(_ event: Event) {
    raised[event.rawValue] = true
}
>>>

public func tick() {
    advance(by: 0.0)
}

/// A tick that also adds `dt` to the time spent in each state.
public func advance(by dt: Double) {
    if isDone { return }
<<<?machine.events
    for i in events.indices {
        events[i] = raised[i]
        raised[i] = false
    }
>>>
    [[?machine.uses.steps]]isStalled = false[[/]]
    [[?machine.uses.calls]]hasReturned = false[[/]]
<<<?machine.uses.nested
<<<?machine.uses.clocks
    for i in 0...top where frames[i].phase != .fresh[[?machine.uses.pauses]] && frames[i].pausedBy == 0[[/]] {
        [[?machine.uses.ticks]]if frames[i].ticks < 2_147_483_647 { frames[i].ticks += 1 }[[/]]
        [[?machine.uses.elapsed]]frames[i].elapsed += dt[[/]]
    }
>>>
<<<?machine.uses.background
    for i in 0..<top[[?machine.uses.pauses]] where frames[i].pausedBy == 0[[/]] {
        if watch(i) { break }
    }
>>>
<<<:
    [[?machine.uses.ticks]]if ticks < 2_147_483_647 { ticks += 1 }[[/]]
    [[?machine.uses.elapsed]]elapsed += dt[[/]]
>>>
<<<?machine.uses.steps
    for _ in 0..<[[machine.max-steps]] {
        step()
        if !again { return }
    }
    isStalled = true
<<<:
    step()
>>>
}

/// Leaves every active state, and ends the machine.
public func stop() {
    if isDone { return }
    [[?machine.uses.steps]]isStalled = false[[/]]
    [[?machine.events]]useUpAll()[[/]]
<<<!machine.uses.nested
    [[?machine.uses.exits]]if phase != .fresh { leave(state) }[[/]]
>>>
    finish()
}
