[[machine.notice|comment]]
// A scripted host for `karakuri run`. No generated name has an underscore before a letter.

func kk_int(_ value: Int) -> String { return String(value) }
func kk_bool(_ value: Bool) -> String { return value ? "true" : "false" }

// A description has as many digits as it takes to give the same Double again.
func kk_float(_ value: Double) -> String { return value.description }

func kk_string(_ value: String) -> String {
    var word = "x"
    for byte in value.utf8 {
        if byte < 16 { word += "0" }
        word += String(byte, radix: 16)
    }
    return word
}

func kk_record(_ words: String...) {
    print("@kk " + words.joined(separator: " "))
}
<<<?pack.has-host

final class Scripted_Host: [[machine]]Host {
<<<*it in machine.actions
    func [[it]]([[*arg in it.args]][[!loop.first]], [[/]][[arg]] kk_a[[arg.index]]: [[arg.type]][[/]]) {
        kk_record("do [[it.index]]"[[*arg in it.args]], kk_[[arg.type.name]](kk_a[[arg.index]])[[/]])
    }

>>>
<<<*query in driver.queries
    let kk_answers[[query.it.index]]: [[[query.it.type]]] = [[[query.answers]]]
    var kk_next[[query.it.index]] = 0
    var kk_last[[query.it.index]] = 0

    func [[query.it]]([[*arg in query.it.args]][[!loop.first]], [[/]][[arg]] kk_a[[arg.index]]: [[arg.type]][[/]]) -> [[query.it.type]] {
        let kk_answer = kk_answers[[query.it.index]][kk_next[[query.it.index]]]
        if kk_next[[query.it.index]] < kk_last[[query.it.index]] { kk_next[[query.it.index]] += 1 }
        kk_record("ask [[query.it.index]]"[[*arg in query.it.args]], kk_[[arg.type.name]](kk_a[[arg.index]])[[/]], kk_[[query.it.type.name]](kk_answer))
        return kk_answer
    }

>>>
}

let host = Scripted_Host()
>>>

func kk_play(_ m: [[machine]], times: Int, by dt: Double) {
    for _ in 0..<times {
        kk_record("tick")
        m.advance(by: dt)
        if m.isStalled { kk_record("stalled") }
    }
}

let m = [[machine]]([[?pack.has-host]]host: host[[/]])
m.observer = { state in kk_record("enter", kk_string(state.rawValue)) }
<<<*command in driver.commands
<<<?command.answer
host.kk_next[[command.it.index]] = [[command.first]]
host.kk_last[[command.it.index]] = [[command.last]]
>>>
[[?command.set]]m.[[command.target]] = [[command.value]][[/]]
[[?command.raise]]m.raise(.[[command.it]])[[/]]
[[?command.stop]]m.stop()[[/]]
[[?command.ticks]]kk_play(m, times: [[command.count]], by: [[?command.tick]]0.0[[:]][[command.value]][[/]])[[/]]
[[?command.expect-state]]kk_record("expect", kk_string(m.stateName))[[/]]
[[?command.expect-in]]kk_record("expect", kk_bool(m.isIn(.[[command.state.case]])))[[/]]
[[?command.expect-done]]kk_record("expect", kk_bool(m.isDone))[[/]]
[[?command.expect-value]]kk_record("expect", kk_[[command.it.type.name]](m.[[command.target]]))[[/]]
>>>
kk_record("end", kk_string(m.stateName), kk_bool(m.isDone)[[*var in machine.vars]], kk_[[var.type.name]](m.vars.[[var]])[[/]])
