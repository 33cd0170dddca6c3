// The rest runs the states above.

[[>dispatch.tpl]]

<<<?machine.events
final _events = _Events();
final _raised = _Events();
>>>
bool _first = true;
<<<?machine.uses.steps
bool _again = false;
bool _stalled = false;
>>>
[[?machine.uses.nested]][[>nested.tpl]][[:]][[>flat.tpl]][[/]]
<<<?machine.uses.same-tick-branches

void _goNow([[machine]]State target) {
    [[>spend-all.tpl]]
    _go(target);
    _again = true;
}
>>>
<<<?machine.uses.exits

void _leave([[machine]]State state) => _exits[state]?.call(this);
>>>
<<<?machine.events

void _clearEvents() {
<<<*it in machine.events
    _events.[[it]] = false;
>>>
}
>>>
