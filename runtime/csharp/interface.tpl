public readonly IHost Host;
[[?machine.params]]public readonly ParamValues Params = new ParamValues();[[/]]
[[?machine.vars]]public readonly VarValues Vars = new VarValues();[[/]]

/// <summary>If set, this is told each state that is entered.</summary>
public System.Action<State> Observer;

/// <summary>The first tick enters the start state.</summary>
public [[machine]](IHost host[[!machine.functions]] = null[[/]])
{
    Host = host;
    [[?machine.uses.nested]]Place(0, [[machine.start.constant]]);[[/]]
}

<<<?machine.uses.nested
public bool Done { get; private set; }
<<<:
public bool Done { get { return phase == Phase.Done; } }
>>>

/// <summary>Whether the last tick was cut short after [[machine.max-steps]] steps.</summary>
public bool Stalled { [[?machine.uses.steps]]get; private set;[[:]]get { return false; }[[/]] }

public string StateName { get { return StateNames[(int)[[?machine.uses.nested]]frames[top].State[[:]]current[[/]]]; } }

public bool IsIn(State state)
{
<<<?machine.uses.nested
    for (int i = 0; i <= top; i++)
    {
        if (frames[i].State == state) return true;
    }
    return false;
<<<:
    return current == state;
>>>
}
<<<?machine.events

/// <summary>The event is true during the next tick.</summary>
public void Raise(Event e)
{
    raised[(int)e] = true;
}
>>>

public void Tick()
{
    Advance(0.0);
}

<<<?pack.with.debug
private void TakeTurn(double dt)
<<<:
/// <summary>A tick that also adds dt to the time spent in each state.</summary>
public void Advance(double dt)
>>>
{
    if (Done) return;
<<<?machine.events
    for (int i = 0; i < events.Length; i++)
    {
        events[i] = raised[i];
        raised[i] = false;
    }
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
    [[?machine.uses.ticks]]if (Ticks < int.MaxValue) Ticks++;[[/]]
    [[?machine.uses.elapsed]]Elapsed += dt;[[/]]
>>>
<<<?machine.uses.steps
    for (int steps = 0; steps < [[machine.max-steps]]; steps++)
    {
        Step();
        if (!again) return;
    }
    Stalled = true;
<<<:
    Step();
>>>
}

/// <summary>Leaves every active state, and ends the machine.</summary>
public void Stop()
{
    if (Done) return;
    [[?machine.uses.steps]]Stalled = false;[[/]]
    [[?machine.events]]System.Array.Clear(events, 0, events.Length);[[/]]
<<<!machine.uses.nested
    [[?machine.uses.exits]]if (phase != Phase.Fresh) Leave(current);[[/]]
>>>
    Finish();
}
