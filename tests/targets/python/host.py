"""Two machines and several instances in one program."""

import copy

from guard import Event, Guard, State
from two_steps import TwoSteps


class Npc:
    def play_anim(self, animation: str) -> None:
        pass

    def distance(self) -> float:
        return 12.5


a, b = Guard(Npc()), Guard(Npc())
seen_by_a: list[State] = []
seen_by_b: list[State] = []
a.observer, b.observer = seen_by_a.append, seen_by_b.append
a.params.sight = 10.0
a.raise_event(Event.ALARM)
other = TwoSteps()
for _ in range(2):
    a.tick()
    b.tick()
    other.tick()
print("a:", *(state.value for state in seen_by_a))
print("b:", *(state.value for state in seen_by_b))

saved = copy.deepcopy(a)
a.stop()
print("copy:", saved.state_name, saved.params.sight, b.params.sight)
try:
    a.raise_event(Event("alram"))
except ValueError as error:
    print(error)
print(a.done, saved.done, other.state_name)
