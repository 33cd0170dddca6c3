[[machine.notice|comment]]
<<<?note
//
[[note|comment]]
>>>

unit [[pack.unit]];

{$IFDEF FPC}
    {$MODE DELPHI}
    {$MINFPCONSTPREC 64}
<<<?machine.uses.oddities
    // The machine has conditions with only one answer, or the like. They are kept as they were drawn.
    {$WARN 4044 OFF} {$WARN 4045 OFF} {$WARN 6018 OFF}
>>>
{$ENDIF}
{$SCOPEDENUMS ON}
{$BOOLEVAL OFF}

interface
<<<?imports

[[imports]]
>>>

type
    [[machine]]State = (
<<<*state in machine.states
        [[state.member]][[!loop.last]],[[/]]
>>>
    );
<<<?machine.events

    [[machine]]Event = (
<<<*it in machine.events
        [[it.help|comment]]
        [[it]][[!loop.last]],[[/]]
>>>
    );
>>>

    [[machine.host]] = interface
<<<*it in machine.functions
        [[it.help|comment]]
        [[?it.type]]function[[:]]procedure[[/]] [[pack.heading]]
>>>
    end;
<<<?machine.params

    [[machine]]Params = record
<<<*it in machine.params
        [[it.help|comment]]
        [[it]]: [[it.type]];
>>>
    end;
>>>
<<<?machine.vars

    [[machine]]Vars = record
<<<*it in machine.vars
        [[it.help|comment]]
        [[it]]: [[it.type]];
>>>
    end;
>>>

    [[>class.tpl]]

implementation

const
    StateNames: array[[[machine]]State] of string = (
<<<*state in machine.states
        [[name|quote]][[!loop.last]],[[/]]
>>>
    );
[[>arithmetic.tpl]]
<<<*embed in machine.embeds

[[embed]]
>>>
<<<*state in machine.states

[[>state.tpl]]
[[>state-helpers.tpl]]
>>>

// The rest runs the states above.

[[>interface.tpl]]

[[>manager.tpl]]

end.
