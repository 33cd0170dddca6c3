<<<# The debug link. Only this template depends on the machine.
// The rest is the debug link, through which Karakuri's editor watches and tunes the running game.

/// <summary>If set, the editor lists the instance under this name.</summary>
public string DebugName { get; set; }

[System.Runtime.CompilerServices.MethodImpl(System.Runtime.CompilerServices.MethodImplOptions.AggressiveInlining)]
public void Tick()
{
    if (--debugCountdown < 0) DebugLink.Visit(this, true, 0.0);
    else TakeTurn([[?machine.uses.elapsed]]0.0[[/]]);
}

/// <summary>A tick that also adds dt to the time spent in each state.</summary>
[System.Runtime.CompilerServices.MethodImpl(System.Runtime.CompilerServices.MethodImplOptions.AggressiveInlining)]
public void Advance(double dt)
{
    if (--debugCountdown < 0) DebugLink.Visit(this, true, dt);
    else TakeTurn([[?machine.uses.elapsed]]dt[[/]]);
}

/// <summary>Serves the editor without a tick. Call it on each frame in which the instance is not ticked.</summary>
public void DebugPoll()
{
    DebugLink.Visit(this, false, 0.0);
}

private static int debugCountdown; // ticks that may pass without a look at the clock
private DebugRecord debugRecord;

// The link keeps no reference to an instance, or to this.
private sealed class DebugRecord
{
    public object Owner; // a clone of the instance must not answer to its original's id
    public int Id, Session, Steps, Beat, Round, Depth;
    public long LastOrder, Ticks, Entered;
    public bool Paused, Recording;
    public string Status, State, Hit;
    public readonly string[] History = new string[16];
    public readonly string[] Path = new string[[[machine.frames]]]; // the stack, as of the last state that was entered
}

// A param or a var.
private sealed class DebugField
{
    public string Kind, Name;
    public double Min, Max;
    public System.Type Type;
    public System.Func<[[machine]], object> Get;
    public System.Action<[[machine]], object> Set;

    public DebugField(string kind, string name, System.Type type, double min, double max,
        System.Func<[[machine]], object> get, System.Action<[[machine]], object> set)
    {
        Kind = kind;
        Name = name;
        Type = type;
        Min = min;
        Max = max;
        Get = get;
        Set = set;
    }
}

private sealed class DebugOrder
{
    public long Serial;
    public int Id; // or 0 for every instance
    public string Verb;
    public int Index = -1; // of the event or field
    public object Value;
}

// A connection that has not finished the handshake.
private sealed class DebugGuest
{
    public System.Net.Sockets.Socket Socket;
    public string Line = "";
}

private static class DebugLink
{
    private const string Name = [[machine.name|quote]];
    private const string Hello = "hello 1 " + Name + " [[machine.fingerprint]] csharp";

    private static readonly string[] EventNames =
    {
<<<*it in machine.events
        [[it.name|quote]],
>>>
    };

    private static readonly DebugField[] Fields =
    {
<<<*it in machine.params
        [[>debug-field.tpl]]
>>>
<<<*it in machine.vars
        [[>debug-field.tpl]]
>>>
    };

    private static int DepthOf([[machine]] m) { return [[?machine.uses.nested]]m.top + 1[[:]]1[[/]]; }
    private static bool IsFresh([[machine]] m) { return [[?machine.uses.nested]]m.frames[m.top].Phase[[:]]m.phase[[/]] == Phase.Fresh; }
    private static string StateAt([[machine]] m, int level) { return StateNames[(int)[[?machine.uses.nested]]m.frames[level].State[[:]]m.current[[/]]]; }
    private static void RaiseOn([[machine]] m, int index) { [[?machine.events]]m.raised[index] = true; [[/]]}

    private static string ClocksAt([[machine]] m, int level)
    {
        string ticks = [[?machine.uses.ticks]]Spell(m.[[?machine.uses.nested]]frames[level].[[/]]Ticks)[[:]]"-"[[/]];
        string elapsed = [[?machine.uses.elapsed]]Spell(m.[[?machine.uses.nested]]frames[level].[[/]]Elapsed)[[:]]"-"[[/]];
        return ticks + " " + elapsed;
    }

    private static bool Returns([[machine]] m)
    {
<<<*state in machine.states
        [[?state.returns]]if (m.frames[m.top].State == [[state.constant]]) return true;[[/]]
>>>
        return false;
    }

    [[>debug-reports.tpl]]

    [[>debug-orders.tpl]]

    [[>debug-server.tpl]]
}
