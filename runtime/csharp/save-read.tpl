// For each state: the frames that it needs; those of its pauses; whether it calls; whether it can return.
private static readonly byte[,] StackNeeds =
{
<<<*state in machine.states
    { [[state.frames]], [[state.pause-frames]], [[?state.call]]1[[:]]0[[/]], [[?state.can-return]]1[[:]]0[[/]] },
>>>
};

// Each old name is followed by the present one.
private static readonly string[] RenamedStates =
{
<<<*state in machine.states
<<<*old in state.was
    [[old|quote]], [[state.name|quote]],
>>>
>>>
};

private struct SavedFrame
{
    public int State;
    public int Next; // or -1
    public bool Fresh;
    public int Ticks;
    public double Elapsed;
    public bool HasCalled;
    public int PausedBy;
}

// All of a save is read into these before the machine is touched.
private readonly SavedFrame[] stack = new SavedFrame[[[machine.start.frames]]];
private int count;
private bool done;
<<<?machine.vars
private readonly VarValues vars = new VarValues();
private readonly bool[] inherited = new bool[[[machine.vars.count]]];
>>>
[[?machine.events]]private readonly bool[] pending = new bool[[[machine.events.count]]];[[/]]

private void ReadHeading()
{
    word = "";
    start = 0;
    line = 1;
    NextWord();
    if (!Take("karakuri-save")) Refuse("this is not a Karakuri save", null);
    if (!Take("1")) Refuse("the save is of an unknown version", null);
}

// This goes first, so that a damaged name is not taken for an edit of the machine.
private void CheckWhole()
{
    while (word != "")
    {
        if (NextWord() == "\n" && word == "end") break;
    }
    string sum = Checksum(source.Substring(0, start));
    if (!Take("end")) Refuse("the save is cut short", null);
    if (!Take(sum) && !Take("unchecked")) Refuse("the save is damaged: its checksum is wrong", null);
    while (word == "\n") NextWord();
    Require(word == "");
}

private void ReadMachine()
{
    Require(Take("\n") && Take("machine"));
    string name = ReadWord();
    if (name != [[machine.name|quote]][[*old in machine.was]] && name != [[old|quote]][[/]]) Refuse("the save is of another machine,", name);
    Require(Take("\n"));
}

private int ReadState()
{
    string name = ReadWord();
    int state = System.Array.IndexOf(StateNames, name);
    for (int i = 0; i < RenamedStates.Length && state < 0; i += 2)
    {
        if (RenamedStates[i] == name) state = System.Array.IndexOf(StateNames, RenamedStates[i + 1]);
    }
    if (state < 0) Refuse("there is no state named", name);
    return System.Math.Max(state, 0);
}

private int ReadCount(int least)
{
    int number;
    Require(Parse(ReadWord(), out number) && number >= least);
    return number;
}

private SavedFrame ReadFrame()
{
    var frame = new SavedFrame { State = ReadState(), Next = -1 };
    if (count == 0 && Take("done"))
    {
        done = true;
        return frame;
    }
    frame.Fresh = Take("fresh");
    if (!frame.Fresh)
    {
        Require(Take("ticks"));
        frame.Ticks = ReadCount(0);
        Require(Take("elapsed") && Parse(ReadWord(), out frame.Elapsed));
        frame.HasCalled = Take("called");
        if (Take("next")) frame.Next = ReadState();
    }
    if (Take("paused")) frame.PausedBy = ReadCount(count + 1);
    [[!machine.uses.branches]]if (frame.Next >= 0) Refuse("the machine has no branch left to lead to", StateNames[frame.Next]);[[/]]
    [[!machine.uses.pauses]]if (frame.PausedBy != 0) Refuse("the machine has no pause left to hold", StateNames[frame.State]);[[/]]
    return frame;
}

// A frame stands on one that called it or that it paused, and pauses nest.
private void CheckSupport(int pausedBy)
{
    for (int i = 0; i < count; i++)
    {
        Require(stack[i].PausedBy <= count || (pausedBy != 0 && pausedBy <= stack[i].PausedBy));
    }
    if (count == 0 || stack[count - 1].PausedBy == count) return;
    SavedFrame below = stack[count - 1];
    Require(below.HasCalled && below.Next < 0);
    if (StackNeeds[below.State, 2] == 0) Refuse("there is no longer a call in", StateNames[below.State]);
}

// Whether the state can run at the next level, so that the stack can neither overflow nor empty.
private void CheckRoom(int state)
{
    int needed = count + StackNeeds[state, 0];
    for (int i = 0; i < count; i++)
    {
        if (stack[i].PausedBy == 0 || stack[i].PausedBy > count) needed += StackNeeds[stack[i].State, 1];
    }
    if (count == 0 && StackNeeds[state, 3] != 0) Refuse("a return with no caller can be reached from", StateNames[state]);
    if (needed > stack.Length) Refuse("the stack has become too small for", StateNames[state]);
}

private void ReadStack()
{
    while (refusal == null && Take("frame"))
    {
        SavedFrame frame = ReadFrame();
        CheckSupport(frame.PausedBy);
        if (!done) CheckRoom(frame.State);
        if (frame.Next >= 0) CheckRoom(frame.Next);
        Require(Take("\n"));
        if (refusal == null) stack[count++] = frame;
    }
    Require(count > 0 && stack[count - 1].PausedBy == 0);
}
<<<?machine.vars

private static int FindVar(string name, out string present)
{
<<<*it in machine.vars
    if (name == (present = [[it.name|quote]])) return [[it.index]];
>>>
<<<*it in machine.vars
<<<?it.was
    present = [[it.name|quote]];
    if ([[*old in it.was]][[!loop.first]] || [[/]]name == [[old|quote]][[/]]) return [[it.index]];
>>>
>>>
    return -1;
}

private bool ParseVar(int index)
{
    switch (index)
    {
<<<*it in machine.vars
        case [[it.index]]: return Parse(word, out vars.[[it]]);
>>>
        default: return false;
    }
}

// A save with both of a var's names is from before the rename, so the old one counts.
private void ReadVar(string name)
{
    string present;
    int index = FindVar(name, out present);
    if (index < 0 || (name == present && inherited[index])) return;
    inherited[index] = name != present;
    if (!ParseVar(index)) Refuse("the value does not fit the type of", present);
}
>>>

private void ReadValues()
{
    while (refusal == null && word != "end")
    {
        if (Take("var"))
        {
            [[?machine.vars]]ReadVar(ReadWord());[[:]]ReadWord();[[/]]
        }
        else
        {
            Require(Take("event"));
<<<?machine.events
            int index = System.Array.IndexOf(EventNames, word);
<<<*it in machine.events
<<<*old in it.was
            if (index < 0 && word == [[old|quote]]) index = [[it.index]];
>>>
>>>
            if (index >= 0) pending[index] = true;
>>>
        }
        ReadWord();
        Require(Take("\n"));
    }
}

private static Phase PhaseOf(SavedFrame frame)
{
    return frame.Fresh ? Phase.Fresh : frame.Next < 0 ? Phase.Running : Phase.Leaving;
}

// Returns null, or why the save is refused.
public string ReadInto([[machine]] m)
{
    ReadHeading();
    CheckWhole();
    ReadHeading();
    ReadMachine();
    ReadStack();
    ReadValues();
    if (refusal != null) return refusal;

<<<?machine.uses.nested
    for (int i = 0; i < count; i++)
    {
        m.frames[i] = new Frame
        {
            State = (State)stack[i].State,
            [[?machine.uses.branches]]Next = (State)System.Math.Max(stack[i].Next, 0),[[/]]
            Phase = PhaseOf(stack[i]),
            Ticks = stack[i].Ticks,
            Elapsed = stack[i].Elapsed,
            [[?machine.uses.pauses]]PausedBy = stack[i].PausedBy,[[/]]
            [[?machine.uses.calls]]HasCalled = stack[i].HasCalled && StackNeeds[stack[i].State, 2] != 0,[[/]]
        };
    }
    m.top = count - 1;
    m.Done = done;
<<<:
    m.current = (State)stack[0].State;
    [[?machine.uses.branches]]m.next = (State)System.Math.Max(stack[0].Next, 0);[[/]]
    m.phase = done ? Phase.Done : PhaseOf(stack[0]);
    m.Ticks = stack[0].Ticks;
    m.Elapsed = stack[0].Elapsed;
>>>
    [[?machine.uses.steps]]m.Stalled = false;[[/]]
<<<*it in machine.vars
    m.Vars.[[it]] = vars.[[it]];
>>>
<<<?machine.events
    System.Array.Clear(m.events, 0, m.events.Length);
    pending.CopyTo(m.raised, 0);
>>>
    return null;
}
