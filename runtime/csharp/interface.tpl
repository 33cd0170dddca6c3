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

<<<?pack.with.debug
private void TakeTurn([[?machine.uses.elapsed]]double dt[[/]])
{
    [[>turn.tpl]]
}
<<<:
public void Tick()
{
    [[?machine.uses.elapsed]]Advance(0.0);[[:]][[>turn.tpl]][[/]]
}

/// <summary>A tick that also adds dt to the time spent in each state.</summary>
public void Advance(double dt)
{
    [[?machine.uses.elapsed]][[>turn.tpl]][[:]]Tick();[[/]]
}
>>>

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
