enum _Phase { FRESH, RUNNING, LEAVING }

const _NAMES: [[pack.strings]] = [
<<<*state in machine.states
    [[name|quote]],
>>>
]
# `match` would try the states one by one, so their functions are called by name.
const _RUNS: [[pack.methods]] = [
<<<*state in machine.states
    [[pack.interned]]"[[state]]",
>>>
]
<<<?machine.uses.background
const _UPDATES: Dictionary = {
<<<*state in machine.states
    [[?state.background]][[state.constant]]: [[pack.interned]]"[[state.background-function]]",[[/]]
>>>
}
>>>
<<<?machine.uses.exits
const _EXITS: Dictionary = {
<<<*state in machine.states
    [[?exit]][[state.constant]]: [[pack.interned]]"[[state.exit-function]]",[[/]]
>>>
}
>>>

var host: Object
[[?machine.params]]var params := Params.new()[[/]]
[[?machine.vars]]var vars := Vars.new()[[/]]

var _done := false
<<<?machine.uses.steps
var _stalled := false
var _again := false  # whether the tick takes another step
>>>
<<<?machine.events
var _events: [[pack.bools]] = []
var _raised: [[pack.bools]] = []
>>>
[[?machine.uses.ticks]]var _ticks := 0[[/]]
[[?machine.uses.elapsed]]var _elapsed := 0.0[[/]]
<<<?machine.uses.nested
var _frames: [[pack.frames]] = []
var _top := 0  # the level of the current state
var _level := 0  # whose cell is running
[[?machine.uses.calls]]var _returned := false[[/]]
<<<:
var _state: [[pack.state]] = [[machine.start.constant]]
[[?machine.uses.branches]]var _next: [[pack.state]] = [[machine.start.constant]][[/]]
var _phase: [[pack.phase]] = _Phase.FRESH
>>>
