const STATE_NAMES = [[?pack.jsdoc]]/** @type {const} */ ([[/]][
<<<*state in machine.states
    [[name|quote]],
>>>
][[?pack.jsdoc]])[[/]][[?pack.typed]] as const[[/]];

const State = {
<<<*state in machine.states
    [[state.member]]: [[state.index]],
>>>
};

// The phases of an active state.
const RUNNING = 0;
const FRESH = 1;
[[?machine.uses.branches]]const LEAVING = 2;[[/]]
[[!machine.uses.nested]]const DONE = 3;[[/]]
<<<?machine.uses.nested

// An active state.
class Frame {
    state = [[machine.start.constant]];
    [[?machine.uses.branches]]next = [[machine.start.constant]];[[/]]
    phase = FRESH;
    [[?machine.uses.ticks]]ticks = 0;[[/]]
    [[?machine.uses.elapsed]]elapsed = 0.0;[[/]]
    [[?machine.uses.calls]]hasCalled = false;[[/]]
    [[?machine.uses.pauses]]pausedBy = 0; // the level of the sub-flow that paused it, or 0[[/]]
}
>>>
