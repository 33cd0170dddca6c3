<<<?machine.params
val params: Params = Params()

>>>
<<<?machine.vars
val vars: Vars = Vars()

>>>
/** If set, this is told each state that is entered. */
var observer: ((State) -> Unit)? = null

var isDone: Boolean = false
    private set

/** Whether the last tick was cut short after [[machine.max-steps]] steps. */
<<<?machine.uses.steps
var isStalled: Boolean = false
    private set
<<<:
val isStalled: Boolean get() = false
>>>

val state: State get() = [[pack.current]]

val stateName: String get() = state.toString()

fun isIn(state: State): Boolean {
    [[>is-in.tpl]]
}
<<<?machine.events

/** The event is true during the next tick. */
fun raise(event: Event) {
    raised[event.ordinal] = true
}
>>>

/** The first tick enters the start state. */
fun tick() {
    advance(0.0)
}

/** A tick that also adds [dt] to the time spent in each state. */
fun advance(dt: Double) {
    [[>advance.tpl]]
}

/** Leaves every active state, and ends the machine. */
fun stop() {
    [[>stop.tpl]]
}
