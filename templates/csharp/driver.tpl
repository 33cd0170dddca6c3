[[machine.notice|comment]]
// A scripted host for `karakuri run`. No generated type can have these names.

using Tested_Machine = [[*part in machine.namespace]][[part]].[[/]][[machine]];

internal sealed class Scripted_Host : Tested_Machine.IHost
{
    private static string Show(int value)
    {
        return " " + value.ToString(System.Globalization.CultureInfo.InvariantCulture);
    }

    private static string Show(double value)
    {
        return " " + value.ToString("G17", System.Globalization.CultureInfo.InvariantCulture);
    }

    private static string Show(bool value)
    {
        return value ? " true" : " false";
    }

    private static string Show(string value)
    {
        return " x" + System.BitConverter.ToString(System.Text.Encoding.UTF8.GetBytes(value)).Replace("-", "");
    }

    private static void Record(string record)
    {
        System.Console.WriteLine("@kk " + record);
    }
<<<*it in machine.actions

    void Tested_Machine.IHost.[[it]]([[*arg in it.args]][[!loop.first]], [[/]][[arg.type]] a[[arg.index]][[/]])
    {
        Record("do [[it.index]]"[[*arg in it.args]] + Show(a[[arg.index]])[[/]]);
    }
>>>
<<<*query in driver.queries

    private static readonly [[query.it.type]][] answers[[query.it.index]] = { [[query.answers]] };
    private static int next[[query.it.index]] = 0, last[[query.it.index]] = 0;

    [[query.it.type]] Tested_Machine.IHost.[[query.it]]([[*arg in query.it.args]][[!loop.first]], [[/]][[arg.type]] a[[arg.index]][[/]])
    {
        var answer = answers[[query.it.index]][next[[query.it.index]]];
        if (next[[query.it.index]] < last[[query.it.index]]) next[[query.it.index]]++;
        Record("ask [[query.it.index]]"[[*arg in query.it.args]] + Show(a[[arg.index]])[[/]] + Show(answer));
        return answer;
    }
>>>
<<<?pack.with.save

    internal static bool Restore(Tested_Machine m, string text)
    {
        string reason;
        bool fits = m.Restore(text, out reason);
        Record("restore" + Show(reason ?? ""));
        return fits;
    }
>>>

    private static void Main()
    {
        var m = new Tested_Machine(new Scripted_Host());
        m.Observer = state => Record("enter" + Show(m.IsIn(state) ? m.StateName : "?"));
<<<*command in driver.commands
<<<?command.answer
        next[[command.it.index]] = [[command.first]];
        last[[command.it.index]] = [[command.last]];
>>>
        [[?command.set]]m.[[command.target]] = [[command.value]];[[/]]
        [[?command.raise]]m.Raise(Tested_Machine.Event.[[command.it]]);[[/]]
        [[?command.stop]]m.Stop();[[/]]
<<<?command.restore
        m = new Tested_Machine(m.Host) { Observer = m.Observer };
        if (!Restore(m, [[command.source|quote]])) return;
>>>
        [[?command.save]]Record("save" + Show(m.Save()));[[/]]
<<<?command.ticks
        for (int i = 0; i < [[command.count]]; i++)
        {
            Record("tick");
            m.[[?command.tick]]Tick()[[:]]Advance([[command.value]])[[/]];
            if (m.Stalled) Record("stalled");
        }
>>>
        [[?command.expect-state]]Record("expect" + Show(m.StateName));[[/]]
        [[?command.expect-in]]Record("expect" + Show(m.IsIn(Tested_Machine.[[command.state.constant]])));[[/]]
        [[?command.expect-done]]Record("expect" + Show(m.Done));[[/]]
        [[?command.expect-value]]Record("expect" + Show(m.[[command.target]]));[[/]]
>>>
        Record("end" + Show(m.StateName) + Show(m.Done)[[*var in machine.vars]] + Show(m.Vars.[[var]])[[/]]);
    }
}
