[[machine.notice|comment]]
// A scripted host for `karakuri run`.

mod machine;

use machine::[[machine]] as Tested;
use std::fmt::Write;

trait Show {
    fn show(&self) -> String;
}

impl Show for i32 {
    fn show(&self) -> String {
        self.to_string()
    }
}

impl Show for f64 {
    fn show(&self) -> String {
        format!("{:.16e}", self)
    }
}

impl Show for bool {
    fn show(&self) -> String {
        self.to_string()
    }
}

impl Show for &str {
    fn show(&self) -> String {
        self.bytes().fold(String::from("x"), |mut hex, byte| {
            let _ = write!(hex, "{:02x}", byte);
            hex
        })
    }
}

fn record(kind: &str, values: &[&dyn Show]) {
    let words: String = values.iter().map(|value| format!(" {}", value.show())).collect();
    println!("@kk {}{}", kind, words);
}

// For each query, the next answer and the last.
#[allow(dead_code)]
struct Script([(usize, usize); [[machine.queries.count]]]);

impl machine::Host for Script {
    [[?pack.query-types/string/]]type Text = &'static str;[[/]]
<<<*it in machine.actions

    fn [[it]](&mut self, _: &mut Tested[[*arg in it.args]], a[[arg.index]]: [[>argument-type.tpl]][[/]]) {
        record("do [[it.index]]", &[ [[*arg in it.args]]&a[[arg.index]], [[/]]]);
    }
>>>
<<<*query in driver.queries

    fn [[query.it]](&mut self, _: &mut Tested[[*arg in query.it.args]], a[[arg.index]]: [[>argument-type.tpl]][[/]]) -> [[query.it.type]] {
        const ANSWERS: &[[[query.it.type]]] = &[[[query.answers]]];
        let (next, last) = self.0[[[query.it.index]]];
        self.0[[[query.it.index]]].0 = last.min(next + 1);
        record("ask [[query.it.index]]", &[ [[*arg in query.it.args]]&a[[arg.index]], [[/]]&ANSWERS[next] ]);
        ANSWERS[next]
    }
>>>

    fn entered(&mut self, _: &mut Tested, state: machine::State) {
        record("enter", &[&state.name()]);
    }
}

#[allow(dead_code)]
fn play(m: &mut Tested, host: &mut Script, count: u32, dt: Option<f64>) {
    for _ in 0..count {
        record("tick", &[]);
        match dt {
            Some(dt) => m.advance(host, dt),
            None => m.tick(host),
        }
        if m.stalled() {
            record("stalled", &[]);
        }
    }
}

#[allow(unused_variables)]
fn main() {
    let m = &mut Tested::new();
    let host = &mut Script([(0, 0); [[machine.queries.count]]]);
<<<*command in driver.commands
    [[?command.answer]]host.0[[[command.it.index]]] = ([[command.first]], [[command.last]]);[[/]]
    [[?command.set]]m.[[command.it.kind]]s.[[command.it]] = [[command.value]];[[/]]
    [[?command.raise]]m.raise(machine::Event::[[command.it]]);[[/]]
    [[?command.stop]]m.stop(host);[[/]]
    [[?command.ticks]]play(m, host, [[command.count]], [[?command.tick]]None[[:]]Some([[command.value]])[[/]]);[[/]]
    [[?command.expect-state]]record("expect", &[&m.state_name()]);[[/]]
    [[?command.expect-in]]record("expect", &[&m.is_in(machine::[[command.state.constant]])]);[[/]]
    [[?command.expect-done]]record("expect", &[&m.done()]);[[/]]
    [[?command.expect-value]]record("expect", &[&m.[[command.it.kind]]s.[[command.it]]]);[[/]]
>>>
    record("end", &[&m.state_name(), &m.done()[[*var in machine.vars]], &m.vars.[[var]][[/]]]);
}
