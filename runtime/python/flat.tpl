def _step(self) -> None:
    [[?machine.uses.steps]]self._again = False[[/]]
    first = self._phase != _RUNNING
    if first:
<<<?machine.uses.branches
        if self._phase == _LEAVING:
            [[?machine.uses.exits]]self._leave(self._state)[[/]]
            self._state = self._next
>>>
        self._phase = _RUNNING
        [[?machine.uses.ticks]]self._ticks = 0[[/]]
        [[?machine.uses.elapsed]]self._elapsed = 0.0[[/]]
        if self.observer is not None:
            self.observer(self._state)
    _RUNS[self._state](self, first)

def _finish(self) -> None:
    self._done = True
<<<?machine.uses.jumps

def _jump(self, target: State) -> None:
    """Takes an interrupt."""
    [[>spend-all.tpl]]
    [[?machine.uses.exits]]self._leave(self._state)[[/]]
    self._state = target
    self._phase = _FRESH
    self._again = True
>>>
<<<?machine.uses.branches

def _go(self, target: State) -> None:
    """Chooses a branch. Its target starts at the next step."""
    self._next = target
    self._phase = _LEAVING
>>>
