if self.done() {
    return;
}
<<<?machine.events
self.events = self.raised;
self.raised.fill(false);
>>>
[[?machine.uses.steps]]self.stalled = false;[[/]]
[[?machine.uses.calls]]self.returned = false;[[/]]
<<<?machine.uses.clocks
<<<?machine.uses.nested
for frame in &mut self.frames[..=self.top] {
    frame.age([[?machine.uses.elapsed]]dt[[/]]);
}
<<<:
self.frame.age([[?machine.uses.elapsed]]dt[[/]]);
>>>
>>>
<<<?machine.uses.background
for level in 0..self.top {
    if [[?machine.uses.pauses]]self.frames[level].paused_by == 0 && [[/]]self.watch(host, level) {
        break;
    }
}
>>>
<<<?machine.uses.steps
for _ in 0..[[machine.max-steps]] {
    self.step(host);
    if !self.again {
        return;
    }
}
self.stalled = true;
<<<:
self.step(host);
>>>
