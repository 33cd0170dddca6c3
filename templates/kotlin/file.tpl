[[machine.notice|comment]]
<<<?machine.namespace

package [[pack.package]]
>>>
<<<?machine.uses.abs

import kotlin.math.abs
>>>
<<<?imports

[[imports]]
>>>

[[>note.tpl]]
class [[machine]](val host: Host[[!machine.functions]]? = null[[/]]) {
    enum class State(private val drawnName: String) {
<<<*state in machine.states
        [[state.member]]([[name|quote]]),
>>>
        ;

        /** The state's name in the machine's file. */
        override fun toString(): String = drawnName
    }
<<<?machine.events

    enum class Event {
<<<*it in machine.events
        [[>gap.tpl]]
        [[>help.tpl]]
        [[it]],
>>>
    }
>>>

<<<?machine.functions
    interface Host {
<<<*it in machine.functions
<<<!loop.first

>>>
        [[>help.tpl]]
        fun [[it]]([[*arg in it.args]][[!loop.first]], [[/]][[arg]]: [[arg.type]][[/]])[[?it.type]]: [[it.type]][[/]]
>>>
    }
<<<:
    interface Host
>>>
<<<?machine.params

    class Params {
<<<*it in machine.params
        [[>gap.tpl]]
        [[>help.tpl]]
        [[pack.property]]
>>>
    }
>>>
<<<?machine.vars

    class Vars {
<<<*it in machine.vars
        [[>gap.tpl]]
        [[>help.tpl]]
        [[pack.property]]
>>>
    }
>>>

    [[>class-body.tpl]]
}
