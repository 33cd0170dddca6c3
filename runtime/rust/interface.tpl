[[?note]][[note|doc]][[:]]/// An instance of the machine.[[/]]
#[allow(dead_code, clippy::all)]
#[derive(Clone, Debug, PartialEq)]
pub struct [[machine]] {
<<<?machine.params
    /// Yours to read and write.
    pub params: Params,
>>>
<<<?machine.vars
    /// Yours to read and write.
    pub vars: Vars,
>>>
<<<?machine.uses.nested
    frames: [Frame; [[machine.frames]]],
    // The level of the current state, and the level whose cell is running.
    top: usize,
    level: usize,
    [[?machine.uses.calls]]returned: bool,[[/]]
<<<:
    frame: Frame,
>>>
    first: bool,
<<<?machine.uses.steps
    again: bool,
    stalled: bool,
>>>
<<<?machine.events
    events: [bool; [[machine.events.count]]],
    raised: [bool; [[machine.events.count]]],
>>>
}

impl Default for [[machine]] {
    fn default() -> Self {
        Self::new()
    }
}

#[allow(dead_code)]
impl [[machine]] {
    /// The first tick enters the start state.
    #[allow(clippy::all)]
    pub const fn new() -> Self {
<<<?machine.params.count/^1$/
        let params = Params { [[*it in machine.params]][[it]]: [[it.value]][[/]] };
>>>
<<<!machine.params.count/^[01]$/
        let params = Params {
<<<*it in machine.params
            [[it]]: [[it.value]],
>>>
        };
>>>
<<<?machine.vars.count/^1$/
        let vars = Vars { [[*it in machine.vars]][[it]]: [[it.value]][[/]] };
>>>
<<<!machine.vars.count/^[01]$/
        let vars = Vars {
<<<*it in machine.vars
            [[it]]: [[it.value]],
>>>
        };
>>>
        Self {
            [[?machine.params]]params,[[/]]
            [[?machine.vars]]vars,[[/]]
<<<?machine.uses.nested
            frames: [Frame::fresh([[machine.start.constant]]); [[machine.frames]]],
            top: 0,
            level: 0,
            [[?machine.uses.calls]]returned: false,[[/]]
<<<:
            frame: Frame::fresh([[machine.start.constant]]),
>>>
            first: false,
<<<?machine.uses.steps
            again: false,
            stalled: false,
>>>
<<<?machine.events
            events: [false; [[machine.events.count]]],
            raised: [false; [[machine.events.count]]],
>>>
        }
    }

    /// One tick, in which no time passes.
    pub fn tick(&mut self, host: &mut impl Host) {
        self.advance(host, 0.0);
    }

    /// A tick that also adds `dt` to the time spent in each state.
    pub fn advance(&mut self, host: &mut impl Host, [[!machine.uses.elapsed]]_[[/]]dt: f64) {
        [[>advance.tpl]]
    }

    /// Leaves every active state, and ends the machine.
    pub fn stop(&mut self, host: &mut impl Host) {
        if !self.done() {
            [[?machine.uses.steps]]self.stalled = false;[[/]]
            [[?machine.events]]self.events.fill(false);[[/]]
            self.finish(host);
        }
    }
<<<?machine.events

    /// The event is true during the next tick.
    pub fn raise(&mut self, event: Event) {
        self.raised[event as usize] = true;
    }
>>>

    /// Whether the machine has ended.
    pub fn done(&self) -> bool {
        [[pack.top]].phase == Phase::Done
    }

    /// Whether the last tick was cut short after [[machine.max-steps]] steps.
    pub fn stalled(&self) -> bool {
        [[?machine.uses.steps]]self.stalled[[:]]false[[/]]
    }

    /// The current state.
    pub fn state(&self) -> State {
        [[pack.top]].state
    }

    /// The name that the current state has in the machine's file.
    pub fn state_name(&self) -> &'static str {
        self.state().name()
    }

    /// Whether the state is active: the current one, or one that waits for its sub-flow.
    pub fn is_in(&self, state: State) -> bool {
<<<?machine.uses.nested
        let active = &self.frames[..=self.top];
        active.iter().any(|frame| frame.state == state)
<<<:
        self.state() == state
>>>
    }
}
