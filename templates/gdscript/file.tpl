[[machine.notice|comment]]
[[?class_name]]class_name [[class_name]][[/]]
extends [[pack.object]]
[[note|doc]]
<<<?machine.functions

# The host provides these methods:
<<<*it in machine.functions
#
#   func [[it]]([[*arg in it.args]][[!loop.first]], [[/]][[arg]]: [[arg.type]][[/]]) -> [[?it.type]][[it.type]][[:]]void[[/]]
[[it.help|help]]
>>>
>>>

[[pack.doc]] Emitted for each state that is entered, ahead of its init.
[[pack.signal]]

enum State {
<<<*state in machine.states
    [[state.member]],
>>>
}
<<<?machine.events

enum Event {
<<<*it in machine.events
    [[it.help|doc]]
    [[it]],
>>>
}
>>>

[[>members.tpl]]


[[>interface.tpl]]
<<<*embed in machine.embeds


[[embed]]
>>>
<<<*state in machine.states


[[>state.tpl]]
[[>state-helpers.tpl]]
>>>


[[>manager.tpl]]
<<<?machine.params


class Params:
<<<*it in machine.params
    [[it.help|doc]]
    var [[it]]: [[it.type]] = [[it.value]]
>>>
>>>
<<<?machine.vars


class Vars:
<<<*it in machine.vars
    [[it.help|doc]]
    var [[it]]: [[it.type]] = [[it.value]]
>>>
>>>
[[?machine.uses.nested]][[>frame.tpl]][[/]]
