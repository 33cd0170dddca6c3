private State current = [[machine.start.constant]];
[[?machine.uses.branches]]private State next;[[/]]
private Phase phase = Phase.Fresh;
[[?machine.uses.ticks]]private int Ticks { get; set; }[[/]]
[[?machine.uses.elapsed]]private double Elapsed { get; set; }[[/]]
<<<?machine.uses.steps

private void Step()
{
    [[>flat-step.tpl]]
}
>>>

private void Finish()
{
    phase = Phase.Done;
}
<<<?machine.uses.jumps

// Takes an interrupt.
private void Jump(State target)
{
    [[>spend-all.tpl]]
    [[?machine.uses.exits]]Leave(current);[[/]]
    current = target;
    phase = Phase.Fresh;
    again = true;
}
>>>
<<<?machine.uses.branches

// Chooses a branch. Its target starts at the next step.
private void Go(State target)
{
    next = target;
    phase = Phase.Leaving;
}
>>>
