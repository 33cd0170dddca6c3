// Makes a fresh frame of the state the top one, at this level.
fn place(&mut self, level: usize, state: State) {
    self.frames[level] = Frame::fresh(state);
    self.top = level;
    self.again = true;
}
<<<?machine.uses.exits

// Runs `exit` of each frame that has begun, from the top down to this level.
fn unwind(&mut self, host: &mut impl Host, lowest: usize) {
    for level in (lowest..=self.top).rev() {
        self.level = level;
        if self.frames[level].phase != Phase::Fresh {
            self.leave(host);
        }
    }
}
>>>
<<<?machine.uses.background

// Runs a calling state's interrupts and `update`. Returns whether it was interrupted.
#[allow(clippy::single_match)]
fn watch(&mut self, host: &mut impl Host, level: usize) -> bool {
    self.level = level;
    self.again = false;
    match self.frames[level].state {
<<<*state in machine.states
        [[?state.background]][[state.constant]] => self.[[state.background-function]](host),[[/]]
>>>
        _ => {}
    }
    self.again
}
>>>
<<<?machine.uses.pauses

// Takes an interrupt that holds the state, and all inside it, while a sub-flow runs.
fn pause(&mut self, sub_flow: State) {
    [[>spend-all.tpl]]
    for frame in &mut self.frames[self.level..=self.top] {
        if frame.paused_by == 0 {
            frame.paused_by = self.top + 1;
        }
    }
    self.place(self.top + 1, sub_flow);
}
>>>
<<<?machine.uses.calls

fn call(&mut self, sub_flow: State) {
    self.frames[self.top].has_called = true;
    self.place(self.top + 1, sub_flow);
}

// Calls the sub-flow once. Returns false when the calling state may go on to its `wait`.
fn await_flow(&mut self, [[!machine.uses.background]]_[[/]]host: &mut impl Host, sub_flow: State) -> bool {
    if core::mem::take(&mut self.returned) {
        return false;
    }
<<<?machine.uses.background
    if self.watch(host, self.top) {
        return true;
    }
>>>
    if self.frames[self.top].has_called {
        return false;
    }
    self.call(sub_flow);
    true
}
>>>
<<<?machine.uses.returns

fn return_from_flow(&mut self) {
    [[?machine.uses.pauses]]let level = self.top;[[/]]
    self.top -= 1;
<<<?machine.uses.pauses
    if self.frames[self.top].paused_by == level {
        for frame in &mut self.frames[..level] {
            if frame.paused_by == level {
                frame.paused_by = 0;
            }
        }
        return;
    }
>>>
    [[?machine.uses.calls]]self.returned = true;[[/]]
    self.again = true;
}
>>>
