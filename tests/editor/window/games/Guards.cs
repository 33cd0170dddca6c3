// See guards.c.
public class Sentry : Guard.IHost
{
    public string Name;
    public double Metres;

    public void PlayAnim(string name) { System.Console.WriteLine(Name + ": " + name); }
    public double Distance() { return Metres; }

    private static Guard Post(string name, double metres)
    {
        return new Guard(new Sentry { Name = name, Metres = metres }) { DebugName = name };
    }

    public static void Main()
    {
        Guard gate = Post("gate", 12), tower = Post("tower", 40);
        while (true)
        {
            gate.Advance(0);
            tower.Advance(0);
            System.Threading.Thread.Sleep(50);
        }
    }
}
