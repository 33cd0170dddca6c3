[[machine.notice|comment]]
<<<?machine.uses.oddities

// The machine has conditions with only one answer. They are kept as drawn.
// ignore_for_file: dead_code
>>>
<<<?machine.native

// The cells need not read the clocks.
// ignore_for_file: unused_element, unused_field
>>>
<<<?pack.identifiers/_/

// A name that was taken or reserved has a suffix.
// ignore_for_file: camel_case_types, constant_identifier_names
// ignore_for_file: non_constant_identifier_names
>>>
<<<?pack.has-math

import 'dart:math' as math;
>>>
<<<*embed in machine.embeds

[[embed]]
>>>

enum [[machine]]State {
<<<*state in machine.states
    [[state.member]],
>>>
}
<<<?machine.events

enum [[machine]]Event {
<<<*it in machine.events
    [[>help.tpl]]
    [[it]],
>>>
}
>>>

/// What the game provides.
<<<?machine.functions
abstract interface class [[machine]]Host {
<<<*it in machine.functions
    [[>help.tpl]]
    [[?it.type]][[it.type]][[:]]void[[/]] [[it]]([[*arg in it.args]][[!loop.first]], [[/]][[arg.type]] [[arg]][[/]]);
>>>
}
<<<:
abstract interface class [[machine]]Host {}
>>>
<<<?machine.params

final class [[machine]]Params {
<<<*it in machine.params
    [[>help.tpl]]
    [[it.type]] [[it]] = [[it.value]];
>>>
}
>>>
<<<?machine.vars

final class [[machine]]Vars {
<<<*it in machine.vars
    [[>help.tpl]]
    [[it.type]] [[it]] = [[it.value]];
>>>
}
>>>

[[note|doc]]
class [[machine]] {
    [[>interface.tpl]]
<<<*state in machine.states

    [[>state.tpl]]
    [[>state-helpers.tpl]]
>>>

    [[>manager.tpl]]
}

[[>support.tpl]]
