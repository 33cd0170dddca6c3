// Compiled once with the plain ring, and once with the debug link.
public static class Program
{
    public static void Main()
    {
        var ring = new Ring();
        for (int i = 0; i < 50 * 1000 * 1000; i++) ring.Tick();
        System.Console.WriteLine(ring.Vars.Total);
    }
}
