using System;

// An animation that spells out its name, a letter a frame.
internal sealed class Animation : Hello.IHost
{
    private string text = "";
    private int shown;

    public void PlayAnim(string name)
    {
        text = name;
        shown = 0;
        Console.WriteLine("play " + name);
    }

    public void UpdateAnim()
    {
        Console.WriteLine("  " + text.Substring(0, ++shown));
    }

    public bool IsAnimDone()
    {
        return shown == text.Length;
    }

    public void FinishAnim()
    {
        Console.WriteLine("finish " + text);
    }

    private static void Main()
    {
        var machine = new Hello(new Animation());
        while (!machine.Done) machine.Tick();
        Console.WriteLine("ended in " + machine.StateName);
    }
}
