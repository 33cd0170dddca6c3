[[machine.notice|comment]]
<<<?machine.uses.equal-string

const std = @import("std");
<<<:
<<<?machine.uses.not-equal-string

const std = @import("std");
>>>
>>>

pub const State = enum {
<<<*state in machine.states
    [[state.member]],
>>>
};

/// The name that each state has in the machine's file.
pub fn nameOf(named: State) [:0]const u8 {
    return switch (named) {
<<<*state in machine.states
        [[state.constant]] => [[name|quote]],
>>>
    };
}
<<<?machine.events

pub const Event = enum {
<<<*it in machine.events
    [[it.help|doc]]
    [[it]],
>>>
};
>>>
<<<?machine.params

pub const Params = struct {
<<<*it in machine.params
    [[>field.tpl]]
>>>
};
>>>
<<<?machine.vars

pub const Vars = struct {
<<<*it in machine.vars
    [[>field.tpl]]
>>>
};
>>>
<<<*embed in machine.embeds

[[embed]]
>>>

<<<?note
[[note|doc]]
///
>>>
/// `Host` [[?machine.functions]]must have these public methods:[[:]]may be any type.[[/]]
<<<*it in machine.functions
///
/// `fn [[it]](*Host[[*arg in it.args]], [[arg]]: [[arg.type]][[/]]) [[?it.type]][[it.type]][[:]]void[[/]]`
[[it.help|doc]]
>>>
pub fn [[machine]](comptime Host: type) type {
    return struct {
        [[>interface.tpl]]
<<<*state in machine.states

        [[>state.tpl]]
        [[>state-helpers.tpl]]
>>>

        [[>manager.tpl]]
    };
}

[[>support.tpl]]
