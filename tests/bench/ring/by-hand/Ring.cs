// ring.ksm as a person would write it, with as much of the generated interface as Program.cs uses.
using System.Runtime.CompilerServices;

public sealed class Ring
{
    public struct VarValues
    {
        public int Total;
    }

    public VarValues Vars;
    private int state, ticks;

    public void Tick()
    {
        switch (state)
        {
            case 0: Stay(1, 3, 1); break;
            case 1: Stay(2, 1, 2); break;
            case 2: Stay(3, 4, 3); break;
            case 3: Stay(4, 2, 4); break;
            case 4: Stay(5, 5, 5); break;
            case 5: Stay(6, 1, 6); break;
            case 6: Stay(7, 3, 7); break;
            case 7: Stay(8, 2, 8); break;
            case 8: Stay(9, 6, 9); break;
            case 9: Stay(10, 2, 10); break;
            case 10: Stay(11, 1, 11); break;
            case 11: Stay(12, 4, 12); break;
            case 12: Stay(13, 3, 13); break;
            case 13: Stay(14, 5, 14); break;
            case 14: Stay(15, 2, 15); break;
            case 15: Stay(16, 1, 0); break;
        }
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private void Stay(int amount, int duration, int next)
    {
        if (ticks == 0) Vars.Total += amount;
        if (ticks++ < duration) return;
        state = next;
        ticks = 0;
    }
}
