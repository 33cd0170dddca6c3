<<<# gofmt lines up the fields of a group, so each group is present or absent as a whole.
// [[machine]] is one instance of the machine. Make it with New[[machine]].
type [[machine]] struct {
    Host [[machine]]Host
<<<?machine.params

    Params [[machine]]Params
>>>
<<<?machine.vars

    Vars [[machine]]Vars
>>>

    // Observer, unless it is nil, is told each state that is entered.
    Observer func([[machine]]State)
<<<?machine.events

    // The events of this tick, and those of the next.
    events, raised [[[machine.events.count]]]bool
>>>
<<<?machine.uses.nested

    // The active states, outermost first.
    frames [[[machine.frames]]][[machine.private]]Frame
    // The level of the current state, and of the one whose cell is running.
    top, level int
<<<:

    state[[?machine.uses.branches]], next[[/]] [[machine]]State
>>>
<<<?machine.uses.clocks

<<<?machine.uses.ticks
    // Ticks since the running state was entered.
    ticks int32
>>>
<<<?machine.uses.elapsed
    // Time since the running state was entered.
    elapsed float64
>>>
>>>

    [[!machine.uses.nested]]begun, [[?machine.uses.branches]]leaving, [[/]][[/]][[?machine.uses.calls]]returned, [[/]][[?machine.uses.steps]]again, stalled, [[/]]done bool
}
<<<?machine.uses.nested

type [[machine.private]]Frame struct {
    state[[?machine.uses.branches]], next[[/]] [[machine]]State
<<<?machine.uses.ticks

    ticks int32
>>>
<<<?machine.uses.elapsed

    elapsed float64
>>>
<<<?machine.uses.pauses

    // The level of the sub-flow that paused it, or 0.
    pausedBy int
>>>

    begun[[?machine.uses.branches]], leaving[[/]][[?machine.uses.calls]], hasCalled[[/]] bool
}
>>>
