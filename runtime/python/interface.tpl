def __init__(self, host: Host[[!machine.functions]] = None[[/]]) -> None:
    self.host = host
    [[?machine.params]]self.params = Params()[[/]]
    [[?machine.vars]]self.vars = Vars()[[/]]
    # If set, this is told each state that is entered.
    self.observer: Callable[["[["]]State], object] | None = None
    self._done = False
<<<?machine.uses.steps
    self._stalled = False
    self._again = False  # whether the tick takes another step
>>>
<<<?machine.events
    self._events = _NO_EVENTS.copy()
    self._raised = _NO_EVENTS.copy()
>>>
    [[?machine.uses.ticks]]self._ticks = 0[[/]]
    [[?machine.uses.elapsed]]self._elapsed = 0.0[[/]]
<<<?machine.uses.nested
    self._frames = [_Frame([[machine.start.constant]]) for _ in range([[machine.frames]])]
    self._top = 0  # the level of the current state
    self._level = 0  # whose cell is running
    [[?machine.uses.calls]]self._returned = False[[/]]
<<<:
    self._state = [[machine.start.constant]]
    [[?machine.uses.branches]]self._next = self._state[[/]]
    self._phase: int = _FRESH
>>>

@property
def done(self) -> bool:
    return self._done

@property
def stalled(self) -> bool:
    """Whether the last tick was cut short after [[machine.max-steps]] steps."""
    return [[?machine.uses.steps]]self._stalled[[:]]False[[/]]

@property
def state(self) -> State:
    return self.[[?machine.uses.nested]]_frames[self._top].state[[:]]_state[[/]]

@property
def state_name(self) -> str:
    return self.state.value

def is_in(self, state: State) -> bool:
<<<?machine.uses.nested
    """Whether the state is anywhere on the stack."""
    level = self._top
    while level >= 0 and self._frames[level].state != state:
        level -= 1
    return level >= 0
<<<:
    return self._state == state
>>>
<<<?machine.events

def raise_event(self, event: Event) -> None:
    """The event is true during the next tick."""
    self._raised[Event(event)] = True
>>>

def tick(self) -> None:
    self.advance(0.0)

def advance(self, dt: float) -> None:
    """A tick that also adds dt to the time spent in each state."""
    if self._done:
        return
<<<?machine.events
    self._events, self._raised = self._raised, self._events
    self._raised.update(_NO_EVENTS)
>>>
    [[?machine.uses.steps]]self._stalled = False[[/]]
    [[?machine.uses.calls]]self._returned = False[[/]]
<<<?machine.uses.nested
    [[?machine.uses.clocks]]self._move_clocks([[?machine.uses.elapsed]]dt[[/]])[[/]]
    [[?machine.uses.background]]self._watch_callers()[[/]]
<<<:
<<<?machine.uses.ticks
    if self._ticks < 2147483647:
        self._ticks += 1
>>>
    [[?machine.uses.elapsed]]self._elapsed += dt[[/]]
>>>
<<<?machine.uses.steps
    steps = 0
    while steps < [[machine.max-steps]]:
        self._step()
        if not self._again:
            return
        steps += 1
    self._stalled = True
<<<:
    self._step()
>>>

def stop(self) -> None:
    """Leaves every active state, and ends the machine."""
    if self._done:
        return
    [[?machine.uses.steps]]self._stalled = False[[/]]
    [[?machine.events]]self._events.update(_NO_EVENTS)[[/]]
<<<!machine.uses.nested
<<<?machine.uses.exits
    if self._phase != _FRESH:
        self._leave(self._state)
>>>
>>>
    self._finish()
