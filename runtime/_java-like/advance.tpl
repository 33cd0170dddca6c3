if ([[pack.done]]) [[pack.return]]
<<<?machine.events
[[pack.each-event]] {
    events[i] = raised[i][[pack.stop]]
    raised[i] = false[[pack.stop]]
}
>>>
[[?machine.uses.steps]][[pack.stalled]] = false[[pack.stop]][[/]]
[[?machine.uses.calls]]returned = false[[pack.stop]][[/]]
<<<?machine.uses.nested
<<<?machine.uses.clocks
[[pack.each-level]] {
    if (frames[i].phase == [[pack.fresh]][[?machine.uses.pauses]] || frames[i].pausedBy != 0[[/]]) continue[[pack.stop]]
    [[?machine.uses.ticks]]if (frames[i].ticks < [[pack.largest-int]]) frames[i].ticks++[[pack.stop]][[/]]
    [[?machine.uses.elapsed]]frames[i].elapsed += dt[[pack.stop]][[/]]
}
>>>
<<<?machine.uses.background
[[pack.each-outer-level]] {
    if ([[?machine.uses.pauses]]frames[i].pausedBy == 0 && [[/]]watchFrame(i)) break[[pack.stop]]
}
>>>
<<<:
[[?machine.uses.ticks]]if (ticks < [[pack.largest-int]]) ticks++[[pack.stop]][[/]]
[[?machine.uses.elapsed]]elapsed += dt[[pack.stop]][[/]]
>>>
<<<?machine.uses.steps
[[pack.each-step]] {
    takeStep()[[pack.stop]]
    if (!again) [[pack.return]]
}
[[pack.stalled]] = true[[pack.stop]]
<<<:
takeStep()[[pack.stop]]
>>>
