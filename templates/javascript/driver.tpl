[[machine.notice|comment]]
// A scripted host for `karakuri run`.

const show = {
    int(value) {
<<<!machine.native
        if (Object.is(value, -0)) throw new RangeError("an int became -0");
>>>
        return String(value);
    },
    float: String,
    bool: String,
    string: (value) => "x" + Buffer.from(value).toString("hex"),
};

function record(...words) {
    console.log("@kk " + words.join(" "));
}

const host = {};
const scripts = [];

function ask(index, args) {
    const script = scripts[index];
    const answer = script.answers[script.next];
    script.next = Math.min(script.next + 1, script.last);
    record("ask", index, ...args, script.show(answer));
    return answer;
}
<<<*it in machine.actions

host.[[it]] = (...a) => record("do", [[it.index]][[*arg in it.args]], show.[[arg.type.name]](a[[[arg.index]]])[[/]]);
>>>
<<<*query in driver.queries

scripts[[[query.it.index]]] = { next: 0, last: 0, show: show.[[query.it.type.name]], answers: [ [[query.answers]] ] };
host.[[query.it]] = (...a) => ask([[query.it.index]], [ [[*arg in query.it.args]]show.[[arg.type.name]](a[[[arg.index]]]), [[/]]]);
>>>

const observer = (state) => record("enter", show.string(state));

[[>driver-controls.tpl]]

function repeat(count, act) {
    for (let i = 0; i < count; i++) {
        record("tick");
        act();
        if (instance().stalled) record("stalled");
    }
}

<<<*command in driver.commands
[[?command.answer]]Object.assign(scripts[[[command.it.index]]], { next: [[command.first]], last: [[command.last]] });[[/]]
[[?command.set]]instance().[[command.it.kind]]s.[[command.it]] = [[command.value]];[[/]]
[[?command.raise]]raise([[command.it.name|quote]]);[[/]]
[[?command.stop]]stop();[[/]]
[[?command.tick]]repeat([[command.count]], tick);[[/]]
[[?command.advance]]repeat([[command.count]], () => advance([[command.value]]));[[/]]
[[?command.expect-state]]record("expect", show.string(instance().stateName));[[/]]
[[?command.expect-in]]record("expect", instance().isIn([[command.state.name|quote]]));[[/]]
[[?command.expect-done]]record("expect", instance().done);[[/]]
[[?command.expect-value]]record("expect", show.[[command.it.type.name]](instance().[[command.it.kind]]s.[[command.it]]));[[/]]
>>>
record("end", show.string(instance().stateName), [
    instance().done,
<<<*var in machine.vars
    show.[[var.type.name]](instance().vars.[[var]]),
>>>
].join(" "));
