<<<# One tick. Mono inlines only the smallest methods, so a lone step is written in place.
<<<?machine.events
if (Done) return;
for (int i = 0; i < events.Length; i++)
{
    events[i] = raised[i];
    raised[i] = false;
}
<<<:
[[?machine.uses.steps]]if (Done) return;[[/]]
>>>
[[?machine.uses.steps]]Stalled = false;[[/]]
[[?machine.uses.calls]]returned = false;[[/]]
<<<?machine.uses.nested
<<<?machine.uses.clocks
for (int i = 0; i <= top; i++)
{
    if (frames[i].Phase == Phase.Fresh[[?machine.uses.pauses]] || frames[i].PausedBy != 0[[/]]) continue;
    [[?machine.uses.ticks]]if (frames[i].Ticks < int.MaxValue) frames[i].Ticks++;[[/]]
    [[?machine.uses.elapsed]]frames[i].Elapsed += dt;[[/]]
}
>>>
<<<?machine.uses.background
for (int i = 0; i < top; i++)
{
    if ([[?machine.uses.pauses]]frames[i].PausedBy == 0 && [[/]]Watch(i)) break;
}
>>>
<<<:
[[?machine.uses.steps]][[>flat-clocks.tpl]][[/]]
>>>
<<<?machine.uses.steps
for (int steps = 0; steps < [[machine.max-steps]]; steps++)
{
    Step();
    if (!again) return;
}
Stalled = true;
<<<:
[[>flat-step.tpl]]
>>>
