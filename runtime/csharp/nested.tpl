private readonly Frame[] frames = new Frame[[[machine.frames]]];
private int top; // the level of the current state
[[?machine.uses.calls]]private bool returned;[[/]]
private int Level { get; set; } // whose cell is running
[[?machine.uses.ticks]]private int Ticks { get { return frames[Level].Ticks; } }[[/]]
[[?machine.uses.elapsed]]private double Elapsed { get { return frames[Level].Elapsed; } }[[/]]

// An active state.
private struct Frame
{
    public State State;
    [[?machine.uses.branches]]public State Next;[[/]]
    public Phase Phase;
    [[?machine.uses.ticks]]public int Ticks;[[/]]
    [[?machine.uses.elapsed]]public double Elapsed;[[/]]
    [[?machine.uses.pauses]]public int PausedBy; // the level of the sub-flow that paused it, or 0[[/]]
    [[?machine.uses.calls]]public bool HasCalled;[[/]]
}

private void Step()
{
<<<?machine.uses.branches
    if (frames[top].Phase == Phase.Leaving)
    {
        [[?machine.uses.exits]]Unwind(top);[[/]]
        Place(top, frames[top].Next);
    }
>>>
    bool first = frames[top].Phase == Phase.Fresh;
    frames[top].Phase = Phase.Running;
    Level = top;
    again = false;
    [[?pack.with.debug]]if (first && debugRecord != null) DebugLink.Enter(this);[[/]]
    if (first && Observer != null) Observer(frames[top].State);
    [[>dispatch.tpl]]
}
<<<?machine.uses.background

// Runs a calling state's interrupts and `update`. Returns whether it was interrupted.
private bool Watch(int level)
{
    Level = level;
    again = false;
    switch (frames[level].State)
    {
<<<*state in machine.states
        [[?state.background]]case [[state.constant]]: [[state.background-function]](); break;[[/]]
>>>
    }
    return again;
}
>>>

// Makes a fresh frame of the state the top one, at this level.
private void Place(int level, State state)
{
    frames[level] = new Frame { State = state, Phase = Phase.Fresh };
    top = level;
    again = true;
}
<<<?machine.uses.exits

// Runs `exit` of each frame that has begun, from the top down to this level.
private void Unwind(int level)
{
    for (Level = top; Level >= level; Level--)
    {
        if (frames[Level].Phase != Phase.Fresh) Leave(frames[Level].State);
    }
}
>>>

private void Finish()
{
    [[?machine.uses.exits]]Unwind(0);[[/]]
    frames[0] = frames[top];
    top = 0;
    Done = true;
}
<<<?machine.uses.calls

private void Call(State subFlow)
{
    frames[top].HasCalled = true;
    Place(top + 1, subFlow);
}

// Calls the sub-flow once. Returns false when the calling state may go on to its `wait`.
private bool Await(State subFlow)
{
    if (returned)
    {
        returned = false;
        return false;
    }
    [[?machine.uses.background]]if (Watch(top)) return true;[[/]]
    if (frames[top].HasCalled) return false;
    Call(subFlow);
    return true;
}
>>>
<<<?machine.uses.returns

private void Return()
{
<<<?machine.uses.pauses
    int level = top--;
    if (frames[top].PausedBy == level)
    {
        for (int i = 0; i < level; i++)
        {
            if (frames[i].PausedBy == level) frames[i].PausedBy = 0;
        }
        return;
    }
<<<:
    top--;
>>>
    [[?machine.uses.calls]]returned = true;[[/]]
    again = true;
}
>>>
<<<?machine.uses.pauses

// Takes an interrupt that holds the state, and all inside it, while a sub-flow runs.
private void Pause(State subFlow)
{
    [[>spend-all.tpl]]
    for (int i = Level; i <= top; i++)
    {
        if (frames[i].PausedBy == 0) frames[i].PausedBy = top + 1;
    }
    Place(top + 1, subFlow);
}
>>>
<<<?machine.uses.jumps

// Takes an interrupt, leaving the state and all inside it.
private void Jump(State target)
{
    int level = Level;
    [[>spend-all.tpl]]
    [[?machine.uses.exits]]Unwind(level);[[/]]
    Place(level, target);
}
>>>
<<<?machine.uses.branches

// Chooses a branch. Its target starts at the next step.
private void Go(State target)
{
    frames[top].Next = target;
    frames[top].Phase = Phase.Leaving;
}
>>>
