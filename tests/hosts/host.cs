// Prints transcript.txt, then fails if a tick allocates.
using System;
using Castle.Works;

class Sentry : Guard.IHost
{
    public string Name;
    public double Metres;

    public void PlayAnim(string name)
    {
        if (Name != null) Console.WriteLine(Name + " plays " + name);
    }

    public double Distance() { return Metres; }
}

class Smith : Forge.IHost
{
    public Forge Machine;
    public bool Quiet;

    public void Report(int a, int b, int c)
    {
        if (!Quiet) Console.WriteLine("report {0} {1} {2}", a, b, c);
    }

    public int Meddle()
    {
        Machine.Vars.Total += 10;
        Machine.Params.Step *= 2;
        Machine.Raise(Forge.Event.Bell);
        return 1;
    }
}

// The generated class is partial, so a game can add to it.
public partial class Guard
{
    public void Show(string name)
    {
        Console.WriteLine("{0}: {1}{2}{3}{4}, {5} hits", name, StateName,
            IsIn(Guard.State.Patrol) ? ", patrolling" : "", Done ? ", done" : "",
            Stalled ? ", stalled" : "", Vars.Hits);
    }
}

static class Program
{
    static void PlayGuards()
    {
        var ann = new Guard(new Sentry { Name = "ann", Metres = 9 });
        var bob = new Guard(new Sentry { Name = "bob", Metres = 2 });
        ann.Observer = state => Console.WriteLine("ann enters " + state);
        ann.Tick();
        bob.Tick();
        bob.Tick();
        ann.Show("ann");
        bob.Show("bob");

        ann.Params.Sight = 10;
        for (int i = 0; i < 4; i++) ann.Tick();
        ann.Params.Sight = 8;
        ann.Tick();
        ann.Advance(61);
        ann.Raise(Guard.Event.Alarm);
        ann.Tick();
        ann.Tick();
        ann.Stop();
        ann.Tick();
        ann.Show("ann");
        bob.Show("bob");
    }

    static Forge NewForge(bool quiet)
    {
        var smith = new Smith { Quiet = quiet };
        return smith.Machine = new Forge(smith);
    }

    static void TickForge(Forge m)
    {
        m.Tick();
        Console.WriteLine("forge: {0}{1}{2}{3}", m.StateName,
            m.IsIn(Forge.State.Work) ? ", working" : "", m.Done ? ", done" : "",
            m.Stalled ? ", stalled" : "");
    }

    static long BytesAllocatedBy(Action work)
    {
        work(); // the first run compiles it
        long before = GC.GetAllocatedBytesForCurrentThread();
        work();
        return GC.GetAllocatedBytesForCurrentThread() - before;
    }

    static void CheckAllocation()
    {
        var guard = new Guard(new Sentry { Metres = 2 });
        var forge = NewForge(true);
        forge.Params.Step = 0;
        long bytes = BytesAllocatedBy(() =>
        {
            for (int i = 0; i < 1000; i++)
            {
                guard.Raise(Guard.Event.Alarm);
                guard.Advance(0.5);
                forge.Tick();
            }
        });
        if (bytes != 0 || forge.Done) throw new Exception("ticks allocated " + bytes + " bytes");
        if (BytesAllocatedBy(() => NewForge(true)) == 0) throw new Exception("the meter is blind");
    }

    static void Main()
    {
        PlayGuards();
        var forge = NewForge(false);
        TickForge(forge);
        TickForge(forge);
        forge.Params.Step = -1;
        TickForge(forge);
        CheckAllocation();
    }
}
