[[machine.notice|comment]]
<<<?imports

[[imports]]
>>>
<<<?pack.has-host

/// What `[[machine]]` needs from the game.
public protocol [[machine]]Host: AnyObject {
<<<*it in machine.functions
<<<!loop.first
<<<?it.help

>>>
>>>
    [[it.help|doc]]
    [[>signature.tpl]]
>>>
}
>>>

[[note|doc]]
public final class [[machine]] {
    /// The raw value is the name in the drawing.
    public enum State: String, CaseIterable {
<<<*state in machine.states
        case [[state.case]] = [[name|quote]]
>>>
    }
<<<?machine.events

    public enum Event: Int, CaseIterable {
<<<*it in machine.events
        [[it.help|doc]]
        case [[it]]
>>>
    }
>>>
<<<?machine.params

    public struct Params {
<<<*it in machine.params
        [[>property.tpl]]
>>>
    }
>>>
<<<?machine.vars

    public struct Vars {
<<<*it in machine.vars
        [[>property.tpl]]
>>>
    }
>>>

    [[>interface.tpl]]
<<<*embed in machine.embeds

    [[embed]]
>>>

    // MARK: - States
<<<*state in machine.states

    [[>state.tpl]]
    [[>state-helpers.tpl]]
>>>

    // MARK: - What runs the states

    [[>manager.tpl]]
}
