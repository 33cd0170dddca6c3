class State(str, Enum):
    """Each value is the state's name as it was drawn."""

<<<*state in machine.states
    [[state.member]] = [[name|quote]]
>>>
<<<?machine.events


class Event(str, Enum):
<<<*it in machine.events
    [[it.help|comment]]
    [[it]] = [[it.name|quote]]
>>>
>>>


class Host(Protocol):
    """What the machine needs from the game."""
<<<*it in machine.functions

    def [[it]](self[[*arg in it.args]], [[arg]]: [[arg.type]][[/]][[?it.args]], /[[/]]) -> [[?it.type]][[it.type]][[:]]None[[/]]:
        [[>docstring.tpl]]
        ...
>>>
<<<?machine.params


@dataclass
class Params:
<<<*it in machine.params
    [[it.help|comment]]
    [[it]]: [[it.type]] = [[it.value]]
>>>
>>>
<<<?machine.vars


@dataclass
class Vars:
<<<*it in machine.vars
    [[it.help|comment]]
    [[it]]: [[it.type]] = [[it.value]]
>>>
>>>
