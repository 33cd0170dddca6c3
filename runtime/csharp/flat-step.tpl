<<<# Where a tick has only one step, this also does the checks that turn.tpl leaves to it.
[[?machine.uses.steps]]again = false;[[/]]
bool first = false;
<<<?pack.counts-in-step
if (phase == Phase.Running)
{
    [[>flat-clocks.tpl]]
}
else
<<<:
if (phase != Phase.Running)
>>>
{
    [[!machine.uses.steps]][[!machine.events]]if (Done) return;[[/]][[/]]
<<<?machine.uses.branches
    if (phase == Phase.Leaving)
    {
<<<?machine.uses.exits
        [[?pack.counts-in-step]][[>flat-clocks.tpl]][[/]]
        Leave(current);
>>>
        current = next;
    }
>>>
    first = true;
    phase = Phase.Running;
    [[?machine.uses.ticks]]Ticks = 0;[[/]]
    [[?machine.uses.elapsed]]Elapsed = 0.0;[[/]]
    [[?pack.with.debug]]if (debugRecord != null) DebugLink.Enter(this);[[/]]
    if (Observer != null) Observer(current);
}
[[>dispatch.tpl]]
