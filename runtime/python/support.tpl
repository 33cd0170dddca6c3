<<<# What the class needs ahead of it. Phases are plain ints, since an enum's members are slow to reach.


_FRESH: Final = 0
_RUNNING: Final = 1
[[?machine.uses.branches]]_LEAVING: Final = 2[[/]]
[[?machine.events]]_NO_EVENTS: Final = dict.fromkeys(Event, False)[[/]]
<<<?machine.uses.nested


class _Frame:
    """An active state."""

    def __init__(self, state: State) -> None:
        self.reset(state)

    def reset(self, state: State) -> None:
        self.state = state
        [[?machine.uses.branches]]self.next = state[[/]]
        self.phase: int = _FRESH
        [[?machine.uses.ticks]]self.ticks = 0[[/]]
        [[?machine.uses.elapsed]]self.elapsed = 0.0[[/]]
        [[?machine.uses.calls]]self.has_called = False[[/]]
        [[?machine.uses.pauses]]self.paused_by = 0  # or the level of the sub-flow that paused it[[/]]
>>>
<<<?pack.divides


def _divide(a: int, b: int) -> int:
    """Rounds toward zero, unlike //."""
    return int(a / b) if b else 0
>>>
<<<?machine.uses.divide-or-zero-float


def _divide_floats(a: float, b: float) -> float:
    return a / b if b else 0.0
>>>
<<<?pack.takes-remainders


def _remainder(a: int, b: int) -> int:
    """Has the sign of a, unlike %."""
    return a - b * int(a / b) if b else 0
>>>
