// Compiled with the plain ring, the one with the debug link, and the hand-written one.
// With the argument "bytes", it prints what the ticks allocate in place of the total.
public static class Program
{
    public static void Main(string[] arguments)
    {
        var ring = new Ring();
        long before = System.GC.GetAllocatedBytesForCurrentThread();
        for (int i = 0; i < 50 * 1000 * 1000; i++) ring.Tick();
        long bytes = System.GC.GetAllocatedBytesForCurrentThread() - before;
        System.Console.WriteLine(System.Array.IndexOf(arguments, "bytes") >= 0 ? bytes : ring.Vars.Total);
    }
}
