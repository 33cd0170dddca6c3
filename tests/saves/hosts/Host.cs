// Restores each save of the file `saves` into one instance, as ../restoring.c describes.

using System.IO;
using System.Text;

internal static class Host
{
    private static void Main()
    {
        var quest = new Quest();
        quest.Params.Pace = 4;
        string[] saves = Encoding.UTF8.GetString(File.ReadAllBytes("saves")).Split('\f');
        using (var output = new StreamWriter(System.Console.OpenStandardOutput()))
        {
            for (int i = 0; i + 1 < saves.Length; i++)
            {
                string reason;
                bool fits = quest.Restore(saves[i], out reason);
                output.Write((fits ? "restored" : reason) + "\n" + quest.Save());
                for (int tick = 0; fits && tick < 12; tick++)
                {
                    if (tick % 3 == 0) quest.Raise(tick % 2 == 1 ? Quest.Event.Menu : Quest.Event.Ambush);
                    quest.Advance(0.1);
                }
                output.Write(quest.Save());
            }
        }
    }
}
