def _step(self) -> None:
    frame = self._frames[self._top]
<<<?machine.uses.branches
    if frame.phase == _LEAVING:
        [[?machine.uses.exits]]self._unwind(self._top)[[/]]
        frame.reset(frame.next)
>>>
    first = frame.phase == _FRESH
    frame.phase = _RUNNING
    self._focus(self._top)
    self._again = False
    if first and self.observer is not None:
        self.observer(frame.state)
    _RUNS[frame.state](self, first)

def _focus(self, level: int) -> None:
    """Makes the frame at this level the one whose cells run."""
    self._level = level
    [[?machine.uses.ticks]]self._ticks = self._frames[level].ticks[[/]]
    [[?machine.uses.elapsed]]self._elapsed = self._frames[level].elapsed[[/]]

def _place(self, level: int, state: State) -> None:
    """Makes a fresh frame of the state the top one, at this level."""
    self._frames[level].reset(state)
    self._top = level
    self._again = True
<<<?machine.uses.clocks

def _move_clocks(self[[?machine.uses.elapsed]], dt: float[[/]]) -> None:
    level = 0
    while level <= self._top:
        frame = self._frames[level]
        if frame.phase != _FRESH[[?machine.uses.pauses]] and not frame.paused_by[[/]]:
<<<?machine.uses.ticks
            if frame.ticks < 2147483647:
                frame.ticks += 1
>>>
            [[?machine.uses.elapsed]]frame.elapsed += dt[[/]]
        level += 1
>>>
<<<?machine.uses.background

def _watch_callers(self) -> None:
    level = 0
    while level < self._top:
        if [[?machine.uses.pauses]]not self._frames[level].paused_by and [[/]]self._watch(level):
            return
        level += 1

def _watch(self, level: int) -> bool:
    """Runs a calling state's interrupts and update. Returns whether it was interrupted."""
    update = _UPDATES.get(self._frames[level].state)
    if update is None:
        return False
    self._focus(level)
    self._again = False
    update(self)
    return self._again
>>>
<<<?machine.uses.exits

def _unwind(self, bottom: int) -> None:
    """Runs the exit of each frame that has begun, from the top down to this level."""
    level = self._top
    while level >= bottom:
        if self._frames[level].phase != _FRESH:
            self._focus(level)
            self._leave(self._frames[level].state)
        level -= 1
>>>

def _finish(self) -> None:
    [[?machine.uses.exits]]self._unwind(0)[[/]]
    self._place(0, self.state)
    self._again = False
    self._done = True
<<<?machine.uses.calls

def _call(self, sub_flow: State) -> None:
    self._frames[self._top].has_called = True
    self._place(self._top + 1, sub_flow)

def _await(self, sub_flow: State) -> bool:
    """Calls the sub-flow once. Returns False when the caller may go on to its wait."""
    if self._returned:
        self._returned = False
        return False
<<<?machine.uses.background
    if self._watch(self._top):
        return True
>>>
    if self._frames[self._top].has_called:
        return False
    self._call(sub_flow)
    return True
>>>
<<<?machine.uses.returns

def _return(self) -> None:
    self._top -= 1
<<<?machine.uses.pauses
    level = self._top
    if self._frames[level].paused_by == self._top + 1:
        while level >= 0:
            if self._frames[level].paused_by == self._top + 1:
                self._frames[level].paused_by = 0
            level -= 1
        return
>>>
    [[?machine.uses.calls]]self._returned = True[[/]]
    self._again = True
>>>
<<<?machine.uses.pauses

def _pause(self, sub_flow: State) -> None:
    """Takes an interrupt that holds the state, and all inside it, while a sub-flow runs."""
    [[>spend-all.tpl]]
    level = self._level
    while level <= self._top:
        if not self._frames[level].paused_by:
            self._frames[level].paused_by = self._top + 1
        level += 1
    self._place(self._top + 1, sub_flow)
>>>
<<<?machine.uses.jumps

def _jump(self, target: State) -> None:
    """Takes an interrupt, leaving the state and all inside it."""
    level = self._level
    [[>spend-all.tpl]]
    [[?machine.uses.exits]]self._unwind(level)[[/]]
    self._place(level, target)
>>>
<<<?machine.uses.branches

def _go(self, target: State) -> None:
    """Chooses a branch. Its target starts at the next step."""
    frame = self._frames[self._top]
    frame.next = target
    frame.phase = _LEAVING
>>>
