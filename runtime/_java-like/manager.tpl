// The rest runs the states above.

[[>fields.tpl]]

[[?machine.uses.nested]][[>nested.tpl]][[:]][[>flat.tpl]][[/]]
<<<?machine.uses.same-tick-branches

[[pack.def]] goNow([[pack.target-arg]])[[pack.body]]
    [[>spend-all.tpl]]
    goTo(target)[[pack.stop]]
    again = true[[pack.stop]]
}
>>>
<<<?machine.uses.exits

[[pack.def]] leaveState([[pack.state-arg]])[[pack.body]]
    [[pack.switch]] (state[[pack.switch-key]]) {
<<<*state in machine.states
        [[?exit]][[pack.case]] [[state.exit-function]]()[[pack.break]][[/]]
>>>
        [[?pack.some-lack-exit/x/]][[pack.default]][[/]]
    }
}
>>>
<<<?machine.events

[[pack.def-test]] heard([[pack.event-arg]])[[pack.test-body]]
    return events[event[[pack.ordinal]]][[pack.stop]]
}
<<<?machine.uses.steps

[[pack.def]] useUp([[pack.event-arg]])[[pack.body]]
    events[event[[pack.ordinal]]] = false[[pack.stop]]
}
>>>
>>>
[[>arithmetic.tpl]]
