private enum Phase {
    case fresh, running[[?machine.uses.branches]], leaving[[/]]
}

<<<?machine.events
private var events = [Bool](repeating: false, count: [[machine.events.count]])
private var raised = [Bool](repeating: false, count: [[machine.events.count]])
>>>
[[?machine.uses.steps]]private var again = false[[/]]
[[?machine.uses.nested]][[>nested.tpl]][[:]][[>flat.tpl]][[/]]
<<<?machine.uses.same-tick-branches

private func goNow(to target: State) {
    [[>spend-all.tpl]]
    go(to: target)
    again = true
}
>>>
<<<?machine.uses.exits

private func leave(_ state: State) {
    switch state {
<<<*state in machine.states
    [[?exit]]case .[[state.case]]: [[state.exit-function]]()[[/]]
>>>
    [[?pack.lacks-an-exit]]default: break[[/]]
    }
}
>>>
<<<?machine.events

private func heard(_ event: Event) -> Bool {
    return events[event.rawValue]
}
<<<?machine.uses.steps

private func useUp(_ event: Event) {
    events[event.rawValue] = false
}
>>>

private func useUpAll() {
    for i in events.indices { events[i] = false }
}
>>>
<<<?machine.uses.divide-or-zero-int

private func quotient(_ a: Int, _ b: Int) -> Int {
    return b == 0 ? 0 : a / b
}
>>>
<<<?machine.uses.divide-or-zero-float

private func ratio(_ a: Double, _ b: Double) -> Double {
    return b == 0.0 ? 0.0 : a / b
}
>>>
<<<?machine.uses.remainder-or-zero

/// `Int.min % -1` would trap.
private func remainder(_ a: Int, _ b: Int) -> Int {
    return b == 0 || b == -1 ? 0 : a % b
}
>>>
<<<?pack.compares-strings

/// `==` would take a composed letter for its decomposed form.
private func same(_ a: String, _ b: String) -> Bool {
    return a.utf8.elementsEqual(b.utf8)
}
>>>
<<<?machine.uses.oddities

/// Keeps the compiler from objecting to a condition with only one answer, or the like.
private func asDrawn<Value>(_ value: Value) -> Value {
    return value
}
>>>
