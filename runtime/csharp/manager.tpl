// The rest runs the states above.

private enum Phase { Running, Fresh, Leaving[[!machine.uses.nested]], Done[[/]] }

private static readonly string[] StateNames =
{
<<<*state in machine.states
    [[name|quote]],
>>>
};

<<<?machine.events
private readonly bool[] events = new bool[[[machine.events.count]]];
private readonly bool[] raised = new bool[[[machine.events.count]]];
>>>
[[?machine.uses.steps]]private bool again;[[/]]
[[?machine.uses.nested]][[>nested.tpl]][[:]][[>flat.tpl]][[/]]
<<<?machine.uses.same-tick-branches

private void GoNow(State target)
{
    [[>spend-all.tpl]]
    Go(target);
    again = true;
}
>>>
<<<?machine.uses.exits

private void Leave(State state)
{
    switch (state)
    {
<<<*state in machine.states
        [[?exit]]case [[state.constant]]: [[state.exit-function]](); break;[[/]]
>>>
    }
}
>>>
<<<?machine.events

private bool Heard(Event e) { return events[(int)e]; }
<<<?machine.uses.steps

private void UseUp(Event e) { events[(int)e] = false; }
>>>
>>>
<<<?machine.uses.divide-or-zero-int

private static int Divide(int a, int b) { return b == 0 ? 0 : a / b; }
>>>
<<<?machine.uses.divide-or-zero-float

private static double Divide(double a, double b) { return b == 0.0 ? 0.0 : a / b; }
>>>
<<<?machine.uses.remainder-or-zero

// int.MinValue % -1 would throw.
private static int Remainder(int a, int b) { return b == 0 || b == -1 ? 0 : a % b; }
>>>
