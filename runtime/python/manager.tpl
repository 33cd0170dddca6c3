# The rest runs the states above.

[[?machine.uses.nested]][[>nested.tpl]][[:]][[>flat.tpl]][[/]]
<<<?machine.uses.same-tick-branches

def _go_now(self, target: State) -> None:
    [[>spend-all.tpl]]
    self._go(target)
    self._again = True
>>>
<<<?machine.uses.exits

def _leave(self, state: State) -> None:
    if state in _EXITS:
        _EXITS[state](self)
>>>
