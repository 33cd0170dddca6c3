[[machine.notice|comment]]
<<<?machine.namespace
package [[pack.package]];
>>>
<<<?imports

[[imports]]
>>>

enum abstract [[machine]]State(Int) to Int {
<<<*state in machine.states
    var [[state.member]];
>>>

    static final names:Array<String> = [
<<<*state in machine.states
        [[name|quote]],
>>>
    ];

    /** The state's name in the machine's file. */
    public function toString():String {
        return names[this];
    }
}
<<<?machine.events

enum abstract [[machine]]Event(Int) to Int {
<<<*it in machine.events
    [[>gap.tpl]]
    [[>help.tpl]]
    var [[it]];
>>>
}
>>>

interface [[machine]]Host {
<<<*it in machine.functions
    [[>gap.tpl]]
    [[>help.tpl]]
    function [[it]]([[*arg in it.args]][[!loop.first]], [[/]][[arg]]:[[arg.type]][[/]]):[[?it.type]][[it.type]][[:]]Void[[/]];
>>>
}
<<<?machine.params

final class [[machine]]Params {
<<<*it in machine.params
    [[>gap.tpl]]
    [[>help.tpl]]
    public var [[it]]:[[it.type]] = [[it.value]];
>>>

    public function new() {}
}
>>>
<<<?machine.vars

final class [[machine]]Vars {
<<<*it in machine.vars
    [[>gap.tpl]]
    [[>help.tpl]]
    public var [[it]]:[[it.type]] = [[it.value]];
>>>

    public function new() {}
}
>>>

[[>note.tpl]]
final class [[machine]] {
    [[>class-body.tpl]]
}

[[>private-types.tpl]]
