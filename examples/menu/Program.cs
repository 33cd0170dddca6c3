using System;
using System.Diagnostics;
using System.Threading;

/// <summary>The game loop: keys become events, the machine advances, and its screen is shown.</summary>
static class Program
{
    const int FramesPerSecond = 30;

    static readonly Screen screen = new Screen(new Random());
    static readonly Menu menu = new Menu(screen);
    static string shown = "";

    static void Main()
    {
        if (Console.IsInputRedirected || Console.IsOutputRedirected)
            PlayFromPipe();
        else
            PlayOnTerminal();
    }

    static void PlayOnTerminal()
    {
        var clock = Stopwatch.StartNew();
        while (!menu.Done)
        {
            // One key a frame, as an event that is raised twice before a tick counts once.
            if (Console.KeyAvailable)
                Press(LetterOf(Console.ReadKey(true)));
            double seconds = clock.Elapsed.TotalSeconds;
            clock.Restart();
            if (Advance(seconds))
            {
                Console.Clear();
                Console.WriteLine("\n" + shown + "\n  Arrows, Enter, Escape");
            }
            Thread.Sleep(1000 / FramesPerSecond);
        }
    }

    /// <summary>Each character is a frame, and each new screen is printed.</summary>
    static void PlayFromPipe()
    {
        int character;
        while (!menu.Done && (character = Console.Read()) >= 0)
        {
            Press((char)character);
            if (Advance(1.0 / FramesPerSecond))
                Console.WriteLine(shown);
        }
    }

    /// <summary>Returns whether the screen has changed.</summary>
    static bool Advance(double seconds)
    {
        menu.Advance(seconds);
        string before = shown;
        shown = screen.Text;
        return shown != before;
    }

    static char LetterOf(ConsoleKeyInfo key)
    {
        switch (key.Key)
        {
            case ConsoleKey.UpArrow: return 'w';
            case ConsoleKey.DownArrow: return 's';
            case ConsoleKey.LeftArrow: return 'a';
            case ConsoleKey.RightArrow: return 'd';
            case ConsoleKey.Enter: return 'e';
            case ConsoleKey.Escape: return 'q';
            default: return char.ToLowerInvariant(key.KeyChar);
        }
    }

    static void Press(char letter)
    {
        switch (letter)
        {
            case 'w': menu.Raise(Menu.Event.Up); break;
            case 's': menu.Raise(Menu.Event.Down); break;
            case 'a': menu.Raise(Menu.Event.Left); break;
            case 'd': menu.Raise(Menu.Event.Right); break;
            case 'e': menu.Raise(Menu.Event.Confirm); break;
            case 'q': menu.Raise(Menu.Event.Cancel); break;
        }
    }
}
