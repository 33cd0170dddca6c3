get done()[[pack.boolean]] {
    return [[pack.my]][[?machine.uses.nested]]isDone[[:]]phase === DONE[[/]];
}

[["Whether the last tick was cut short because it took too many steps."|doc]]
get stalled()[[pack.boolean]] {
    return [[?machine.uses.steps]][[pack.my]]isStalled[[:]]false[[/]];
}

get stateName()[[pack.state-type]] {
    return STATE_NAMES[[[pack.current]]][[pack.sure]];
}

[[?pack.jsdoc]]/** @param {[[machine]]State} state */[[/]]
isIn(state[[pack.state-type]])[[pack.boolean]] {
<<<?machine.uses.nested
    for (let i = 0; i <= [[pack.my]]top; i++) {
        if (STATE_NAMES[[[pack.frames]][i][[pack.sure]].state] === state) return true;
    }
    return false;
<<<:
    return this.stateName === state;
>>>
}
<<<?machine.events

<<<?pack.jsdoc
/**
 * The event is true during the next tick.
 *
 * @param {[[machine]]Event} event
 */
<<<:
[["The event is true during the next tick."|doc]]
>>>
raise(event[[?pack.typed]]: [[machine]]Event[[/]])[[pack.void]] {
    switch (event) {
<<<*it in machine.events
        [[!pack.typed]][[it.help|comment]][[/]]
        case [[it.name|quote]]:
            [[pack.my]]raised.[[it]] = true;
            break;
>>>
        default:
            throw new RangeError(`no event is named ${event}`);
    }
}
>>>

tick()[[pack.void]] {
    this.advance(0.0);
}

<<<?pack.jsdoc
/**
 * A tick that also adds dt to the time spent in each state.
 *
 * @param {number} [[!machine.uses.elapsed]]_[[/]]dt
 */
<<<:
[["A tick that also adds dt to the time spent in each state."|doc]]
>>>
advance([[!machine.uses.elapsed]]_[[/]]dt[[pack.number]])[[pack.void]] {
    if (this.done) return;
<<<*it in machine.events
    [[pack.my]]events.[[it]] = [[pack.my]]raised.[[it]];
    [[pack.my]]raised.[[it]] = false;
>>>
    [[?machine.uses.steps]][[pack.my]]isStalled = false;[[/]]
    [[?machine.uses.calls]][[pack.my]]returned = false;[[/]]
<<<?machine.uses.nested
<<<?machine.uses.clocks
    for (let i = 0; i <= [[pack.my]]top; i++) {
        const frame = [[pack.frames]][i][[pack.sure]];
        if (frame.phase === FRESH[[?machine.uses.pauses]] || frame.pausedBy !== 0[[/]]) continue;
        [[?machine.uses.ticks]]if (frame.ticks < 2147483647) frame.ticks++;[[/]]
        [[?machine.uses.elapsed]]frame.elapsed += dt;[[/]]
    }
>>>
<<<?machine.uses.background
    for (let i = 0; i < [[pack.my]]top; i++) {
        if ([[?machine.uses.pauses]][[pack.frames]][i][[pack.sure]].pausedBy === 0 && [[/]][[pack.my]]watch(i)) break;
    }
>>>
<<<:
    [[?machine.uses.ticks]]if ([[pack.my]]ticks < 2147483647) [[pack.my]]ticks++;[[/]]
    [[?machine.uses.elapsed]][[pack.my]]elapsed += dt;[[/]]
>>>
<<<?machine.uses.steps
    for (let steps = 0; steps < [[machine.max-steps]]; steps++) {
        [[pack.my]]step();
        if (![[pack.my]]again) return;
    }
    [[pack.my]]isStalled = true;
<<<:
    [[pack.my]]step();
>>>
}

[["Leaves every active state, and ends the machine."|doc]]
stop()[[pack.void]] {
    if (this.done) return;
    [[?machine.uses.steps]][[pack.my]]isStalled = false;[[/]]
    [[?machine.events]][[pack.my]]clearEvents();[[/]]
<<<!machine.uses.nested
    [[?machine.uses.exits]]if ([[pack.my]]phase !== FRESH) [[pack.my]]leave([[pack.my]]state);[[/]]
>>>
    [[pack.my]]finish();
}
