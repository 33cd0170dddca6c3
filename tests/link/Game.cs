// See game.c.
using System;
using System.Collections.Generic;

public partial class Probe
{
    public Probe Copy()
    {
        var twin = (Probe)MemberwiseClone();
        twin.DebugName = null;
        return twin;
    }
}

public static class Game
{
    private static readonly List<Probe> Probes = new List<Probe> { new Probe { DebugName = "the first" } };
    private static readonly Lamp TheLamp = new Lamp();

    private static void Tick()
    {
        foreach (Probe probe in Probes) probe.Advance(0.25);
    }

    private static void Perform(string line)
    {
        switch (line)
        {
            case "tick": Tick(); break;
            case "rush": for (int i = 0; i < 5000; i++) Tick(); break;
            case "poll": Probes.ForEach(probe => probe.DebugPoll()); break;
            case "lamp": TheLamp.Tick(); break;
            case "new": Probes.Add(new Probe()); break;
            case "crowd": while (Probes.Count < 2000) Probes.Add(new Probe()); break;
            case "copy": Probes.Add(Probes[0].Copy()); break;
            case "restore": Probes[0].Restore(Probes[Probes.Count - 1].Save(), out line); break;
            case "free": Probes.RemoveAt(Probes.Count - 1); GC.Collect(); break;
        }
    }

    public static void Main()
    {
        Probes[0].Observer = state => Probes[0].Vars.Total += state == Probe.State.Back ? 1000 : 0;
        var output = new System.IO.StreamWriter(Console.OpenStandardOutput());
        for (string line; (line = Console.ReadLine()) != null;)
        {
            Perform(line);
            for (int i = 0; i < Probes.Count && i < 3; i++) output.Write(Probes[i].StateName + " " + Probes[i].Vars.Total + " ");
            output.WriteLine();
            output.Flush();
        }
    }
}
