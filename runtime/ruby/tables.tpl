# Each state, and its name as it was drawn.
STATES = {
<<<*state in machine.states
    [[state.key]]: [[name|quote]],
>>>
}.freeze
<<<?machine.events

EVENTS = [
<<<*it in machine.events
    [[it.help|comment]]
    :[[it]],
>>>
].freeze
>>>

RUNS = STATES.to_h { |state, _| [state, :"run_#{state}"] }.freeze
<<<?machine.uses.exits
EXITS = {
<<<*state in machine.states
    [[?exit]][[state.key]]: :[[state.exit-function]],[[/]]
>>>
}.freeze
>>>
<<<?machine.uses.background
UPDATES = {
<<<*state in machine.states
    [[?state.background]][[state.key]]: :[[state.background-function]],[[/]]
>>>
}.freeze
>>>
<<<?machine.uses.nested
# An active state. `paused_by` is the level of the sub-flow that paused it.
Frame = Struct.new(:state, :next, :begun[[?machine.uses.ticks]], :ticks[[/]][[?machine.uses.elapsed]], :elapsed[[/]][[?machine.uses.calls]], :has_called[[/]], :paused_by)
>>>
private_constant :RUNS[[?machine.uses.exits]], :EXITS[[/]][[?machine.uses.background]], :UPDATES[[/]][[?machine.uses.nested]], :Frame[[/]]
