[[machine.notice|comment]]

/// The machine's states.
#[allow(dead_code, [[?pack.state-members/_/]]non_camel_case_types, [[/]]clippy::all)]
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub enum State {
<<<*state in machine.states
    [[state.member]],
>>>
}

#[allow(dead_code)]
impl State {
    /// The name that the state has in the machine's file.
    pub const fn name(self) -> &'static str {
        match self {
<<<*state in machine.states
            [[state.constant]] => [[name|quote]],
>>>
        }
    }
}
<<<?machine.events

/// What the game can tell the machine.
#[allow(dead_code, [[?machine.events/_/]]non_camel_case_types, [[/]]clippy::all)]
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub enum Event {
<<<*it in machine.events
    [[it.help|doc]]
    [[it]],
>>>
}
>>>

/// What the machine needs from the game. A method may raise events and change params and vars, but
/// must not tick or stop the machine that calls it.
#[allow(dead_code, clippy::all)]
pub trait Host[[?host-traits]]: [[host-traits]][[/]] {
<<<?pack.query-types/string/
    /// How queries answer with text, such as `&'static str` or `String`.
    type Text: core::ops::Deref<Target = str>;

>>>
<<<*it in machine.functions
    [[it.help|doc]]
    fn [[it]](&mut self, machine: &mut [[machine]][[*arg in it.args]], [[arg]]: [[>argument-type.tpl]][[/]])[[>answer-type.tpl]];

>>>
    /// The observer: it is told each state that is entered.
    fn entered(&mut self, _machine: &mut [[machine]], _state: State) {}
}
<<<?machine.params

/// The settings that a designer tunes.
#[allow(dead_code, clippy::all)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Params {
<<<*it in machine.params
    [[it.help|doc]]
    pub [[it]]: [[it.type]],
>>>
}
>>>
<<<?machine.vars

/// The machine's own memory.
#[allow(dead_code, clippy::all)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Vars {
<<<*it in machine.vars
    [[it.help|doc]]
    pub [[it]]: [[it.type]],
>>>
}
>>>

[[>interface.tpl]]
<<<*embed in machine.embeds

[[embed]]
>>>

// The states, as they were drawn. Not every one needs the host.
#[allow(dead_code, unused_comparisons, unused_variables, clippy::all)]
impl [[machine]] {
<<<*state in machine.states
<<<!loop.first

>>>
    [[>state.tpl]]
    [[>state-helpers.tpl]]
>>>
}

[[>manager.tpl]]
