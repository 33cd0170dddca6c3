using System;
using System.Text;

/// <summary>The machine's host: it turns actions into lines of text, and rolls the dice.</summary>
sealed class Screen : Menu.IHost
{
    const int Width = 21;
    const int Height = 12;

    readonly StringBuilder lines = new StringBuilder();
    readonly Random random;

    public Screen(Random random)
    {
        this.random = random;
    }

    /// <summary>What the machine last drew.</summary>
    public string Text
    {
        get { return lines.ToString(); }
    }

    public void NewScreen(string title)
    {
        lines.Clear().Append("  ").Append(title).Append("\n\n");
    }

    public void Button(string text, bool chosen)
    {
        lines.Append(chosen ? "> " : "  ").Append(text).Append('\n');
    }

    public void Number(string text, int value, bool chosen)
    {
        Button(text + ": " + value, chosen);
    }

    public void Toggle(string text, bool on, bool chosen)
    {
        Button(text + (on ? ": on" : ": off"), chosen);
    }

    public void Sky(int starColumn, int starRow, int basket, int reach)
    {
        for (int row = 0; row <= Height; row++)
        {
            lines.Append("  |");
            for (int column = 0; column < Width; column++)
            {
                bool isStar = row == starRow && column == starColumn;
                bool isBasket = row == Height && Math.Abs(column - basket) <= reach;
                lines.Append(isStar ? '*' : isBasket ? '=' : ' ');
            }
            lines.Append("|\n");
        }
    }

    public void Beep()
    {
        Console.Write('\a');
    }

    public int Columns()
    {
        return Width;
    }

    public int Rows()
    {
        return Height;
    }

    public int Random(int limit)
    {
        return random.Next(limit);
    }
}
