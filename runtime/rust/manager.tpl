// The rest runs the states above.

[[>frame.tpl]]

#[allow(dead_code)]
impl [[machine]] {
    fn step(&mut self, host: &mut impl Host) {
        [[?machine.uses.nested]]self.level = self.top;[[/]]
<<<?machine.uses.branches
        if let Phase::LeavingFor(target) = [[pack.top]].phase {
            [[?machine.uses.exits]]self.leave(host);[[/]]
            [[pack.top]] = Frame::fresh(target);
        }
>>>
        let state = self.state();
        [[?machine.uses.steps]]self.again = false;[[/]]
        self.first = [[pack.top]].phase == Phase::Fresh;
        if self.first {
            [[pack.top]].phase = Phase::Running;
            host.entered(self, state);
        }
        match state {
<<<*state in machine.states
            [[state.constant]] => self.[[state]](host),
>>>
        }
    }

    fn finish(&mut self, [[pack.exit-host]]) {
<<<?machine.uses.nested
        [[?machine.uses.exits]]self.unwind(host, 0);[[/]]
        self.frames[0] = self.frames[self.top];
        self.top = 0;
<<<:
<<<?machine.uses.exits
        if self.frame.phase != Phase::Fresh {
            self.leave(host);
        }
>>>
>>>
        [[pack.top]].phase = Phase::Done;
    }
<<<?machine.uses.exits

    #[allow(unreachable_patterns, clippy::single_match)]
    fn leave(&mut self, host: &mut impl Host) {
        match [[pack.running]].state {
<<<*state in machine.states
            [[?exit]][[state.constant]] => self.[[state.exit-function]](host),[[/]]
>>>
            _ => {}
        }
    }
>>>
<<<?machine.uses.branches

    // Chooses a branch. Its target starts at the next step.
    fn go(&mut self, target: State) {
        [[pack.top]].phase = Phase::LeavingFor(target);
    }
>>>
<<<?machine.uses.same-tick-branches

    fn go_now(&mut self, target: State) {
        [[>spend-all.tpl]]
        self.go(target);
        self.again = true;
    }
>>>
<<<?machine.uses.jumps

    // Takes an interrupt, leaving the state and all inside it.
    fn jump(&mut self, [[pack.exit-host]], target: State) {
        [[>spend-all.tpl]]
<<<?machine.uses.nested
        let level = self.level;
        [[?machine.uses.exits]]self.unwind(host, level);[[/]]
        self.place(level, target);
<<<:
        [[?machine.uses.exits]]self.leave(host);[[/]]
        self.frame = Frame::fresh(target);
        self.again = true;
>>>
    }
>>>
<<<?machine.uses.nested

    [[>nested.tpl]]
>>>
    [[>readers.tpl]]
}
