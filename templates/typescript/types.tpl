
export type [[machine]]State = (typeof STATE_NAMES)[number];
<<<?machine.events

export type [[machine]]Event =
<<<*it in machine.events
    [[>help.tpl]]
    | [[it.name|quote]][[?loop.last]];[[/]]
>>>
>>>

/** What the game provides. */
<<<?machine.functions
export interface [[machine]]Host {
<<<*it in machine.functions
    [[>help.tpl]]
    [[it]]([[>arguments.tpl]]): [[?it.type]][[it.type]][[:]]void[[/]];
>>>
}
<<<:
export type [[machine]]Host = object;
>>>
<<<?pack.has-values

// `& {}` stops the compiler from narrowing a value that a call may change.
>>>
<<<?machine.params

export interface [[machine]]Params {
<<<*it in machine.params
    [[>field.tpl]]
>>>
}
>>>
<<<?machine.vars

export interface [[machine]]Vars {
<<<*it in machine.vars
    [[>field.tpl]]
>>>
}
>>>
