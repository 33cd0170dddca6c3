<?php

[[machine.notice|comment]]

declare(strict_types=1);
<<<?machine.namespace

namespace [[*part in machine.namespace]][[!loop.first]]\[[/]][[part]][[/]];
>>>
<<<?imports

[[imports]]
>>>

enum [[machine]]State: string
{
<<<*state in machine.states
    case [[state.member]] = '[[name]]';
>>>
}
<<<?machine.events

enum [[machine]]Event: string
{
<<<*it in machine.events
    [[>help.tpl]]
    case [[it]] = '[[it.name]]';
>>>
}
>>>

interface [[machine]]Host
{
<<<*it in machine.functions
<<<!loop.first

>>>
    [[>help.tpl]]
    public function [[it]]([[*arg in it.args]][[!loop.first]], [[/]][[arg.type]] $[[arg]][[/]]): [[?it.type]][[it.type]][[:]]void[[/]];
>>>
}
<<<?machine.params

final class [[machine]]Params
{
<<<*it in machine.params
    [[>property.tpl]]
>>>
}
>>>
<<<?machine.vars

final class [[machine]]Vars
{
<<<*it in machine.vars
    [[>property.tpl]]
>>>
}
>>>
<<<?machine.uses.nested

[[>frame.tpl]]
>>>

<<<?note
/**
[[note|doc|star]]
 */
>>>
final class [[machine]]
{
    [[>interface.tpl]]
<<<*embed in machine.embeds

    [[embed]]
>>>
<<<*state in machine.states

    [[>state.tpl]]
    [[>state-helpers.tpl]]
>>>

    [[>manager.tpl]]
}
