[[machine.notice|comment]]
// A scripted host for `karakuri run`.

import 'dart:convert';

import 'machine.dart' as tested;

String _show(Object value) => value is String
    ? 'x${utf8.encode(value).map((byte) => byte.toRadixString(16).padLeft(2, '0')).join()}'
    : '$value';

void _record(String kind, [List<Object> values = const []]) {
    print(['@kk', kind, ...values.map(_show)].join(' '));
}

class _Script<T extends Object> {
    _Script(this.index, this.answers);

    final int index;
    final List<T> answers;
    int next = 0;
    int last = 0;

    void seek(int from, int to) {
        next = from;
        last = to;
    }

    T ask(List<Object> args) {
        final answer = answers[next];
        if (next < last) next++;
        _record('ask $index', [...args, answer]);
        return answer;
    }
}

<<<*query in driver.queries
final _script[[query.it.index]] = _Script<[[query.it.type]]>([[query.it.index]], [ [[query.answers]] ]);
>>>

class _Host implements tested.[[machine]]Host {
<<<*it in machine.functions
    @override
    [[?it.type]][[it.type]][[:]]void[[/]] [[it]]([[*arg in it.args]][[arg.type]] a[[arg.index]], [[/]]) =>
        [[?it.type]]_script[[it.index]].ask([[:]]_record('do [[it.index]]', [[/]][ [[*arg in it.args]]a[[arg.index]], [[/]]]);
>>>
}

final m = tested.[[machine]](_Host());

void _repeat(int count, [double? dt]) {
    for (var i = 0; i < count; i++) {
        _record('tick');
        dt == null ? m.tick() : m.advance(dt);
        if (m.stalled) _record('stalled');
    }
}

void main() {
    m.observer = (state) => _record('enter', [state == m.state ? m.stateName : '?']);
<<<*command in driver.commands
    [[?command.answer]]_script[[command.it.index]].seek([[command.first]], [[command.last]]);[[/]]
    [[?command.set]]m.[[command.target]] = [[command.value]];[[/]]
    [[?command.raise]]m.raise(tested.[[machine]]Event.[[command.it]]);[[/]]
    [[?command.stop]]m.stop();[[/]]
    [[?command.ticks]]_repeat([[command.count]][[?command.advance]], [[command.value]][[/]]);[[/]]
    [[?command.expect-state]]_record('expect', [m.stateName]);[[/]]
    [[?command.expect-in]]_record('expect', [m.isIn(tested.[[command.state.constant]])]);[[/]]
    [[?command.expect-done]]_record('expect', [m.done]);[[/]]
    [[?command.expect-value]]_record('expect', [m.[[command.target]]]);[[/]]
>>>
    _record('end', [m.stateName, m.done[[*var in machine.vars]], m.vars.[[var]][[/]]]);
}
