[[machine.notice|comment]]
"""A scripted host for `karakuri run`."""

import machine


def show(value: object) -> str:
    if isinstance(value, str):
        return "x" + value.encode().hex()
    return repr(value).lower()


def record(kind: str, *values: object) -> None:
    print("@kk", kind, *map(show, values))


class Host:
    def __init__(self) -> None:
        self._next = [0] * [[machine.queries.count]]
        self._last = [0] * [[machine.queries.count]]

    def _take(self, query: int) -> int:
        index = self._next[query]
        self._next[query] = min(index + 1, self._last[query])
        return index
<<<*it in machine.actions

    def [[it]](self[[*arg in it.args]], a[[arg.index]]: [[arg.type]][[/]]) -> None:
        record("do [[it.index]]"[[*arg in it.args]], a[[arg.index]][[/]])
>>>
<<<*query in driver.queries

    def [[query.it]](self[[*arg in query.it.args]], a[[arg.index]]: [[arg.type]][[/]]) -> [[query.it.type]]:
        answer = ([[query.answers]],)[self._take([[query.it.index]])]
        record("ask [[query.it.index]]"[[*arg in query.it.args]], a[[arg.index]][[/]], answer)
        return answer
>>>


def play(count: int, dt: "float | None" = None) -> None:
    for _ in range(count):
        record("tick")
        if dt is None:
            m.tick()
        else:
            m.advance(dt)
        if m.stalled:
            record("stalled")


host = Host()
m = machine.[[machine]](host)
m.observer = lambda state: record("enter", state.value)
<<<*command in driver.commands
[[?command.answer]]host._next[[[command.it.index]]], host._last[[[command.it.index]]] = [[command.first]], [[command.last]][[/]]
[[?command.set]]m.[[command.it.kind]]s.[[command.it]] = [[command.value]][[/]]
[[?command.raise]]m.raise_event(machine.[[command.it.constant]])[[/]]
[[?command.stop]]m.stop()[[/]]
[[?command.ticks]]play([[command.count]][[?command.advance]], [[command.value]][[/]])[[/]]
[[?command.expect-state]]record("expect", m.state_name)[[/]]
[[?command.expect-in]]record("expect", m.is_in(machine.[[command.state.constant]]))[[/]]
[[?command.expect-done]]record("expect", m.done)[[/]]
[[?command.expect-value]]record("expect", m.[[command.it.kind]]s.[[command.it]])[[/]]
>>>
record("end", m.state_name, m.done[[*var in machine.vars]], m.vars.[[var]][[/]])
