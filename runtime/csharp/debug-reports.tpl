// With this many bytes unsent, the link neither reports nor reads until the editor catches up.
private const int Backlog = 32 * 1024;

private static readonly System.IFormatProvider Invariant = System.Globalization.CultureInfo.InvariantCulture;
private static readonly System.Text.Encoding Utf8 = new System.Text.UTF8Encoding(false);
private static readonly System.IO.MemoryStream Output = new System.IO.MemoryStream();

private static int watched, viewsLeft, sendsLeft;
private static long enteredTold;
private static bool viewDue;

private static void Put(params string[] words)
{
    byte[] bytes = Utf8.GetBytes(string.Join(" ", words) + "\n");
    Output.Write(bytes, 0, bytes.Length);
}

private static void Flush()
{
    int length = (int)Output.Length;
    if (length == 0) return;
    int sent = Send(editor, Output.GetBuffer(), length);
    if (sent < 0) sent = length; // the next read finds that the editor has gone
    System.Buffer.BlockCopy(Output.GetBuffer(), sent, Output.GetBuffer(), 0, length - sent);
    Output.SetLength(length - sent);
}

private static string Quote(string text)
{
    var word = new System.Text.StringBuilder("\"");
    foreach (char c in text ?? "")
    {
        if (c <= ' ' || c == '"' || c == '%' || c == 127) word.Append('%').Append(((int)c).ToString("X2", Invariant));
        else word.Append(c);
    }
    return word.Append('"').ToString();
}

private static string SpellFloat(double number)
{
    if (double.IsNaN(number)) return "nan";
    if (double.IsInfinity(number)) return number > 0 ? "inf" : "-inf";
    return number.ToString("R", Invariant).Replace('E', 'e');
}

private static string Spell(object value)
{
    if (value is double) return SpellFloat((double)value);
    if (value is bool) return (bool)value ? "true" : "false";
    if (value is int || value is long) return System.Convert.ToString(value, Invariant);
    return Quote((string)value);
}

private static void PutView([[machine]] m, DebugRecord it, string status)
{
    Put("view", Spell(it.Id), status, Spell(it.Ticks));
    for (long i = System.Math.Max(enteredTold, it.Entered - it.History.Length); i < it.Entered; i++)
    {
        Put("enter", it.History[i % it.History.Length]);
    }
    enteredTold = it.Entered;
    for (int i = 0; i < DepthOf(m); i++) Put("frame", StateAt(m, i), ClocksAt(m, i));
    foreach (DebugField field in Fields) Put(field.Kind, field.Name, Spell(field.Get(m)));
    Put("end");
}

// A short burst of ticks is reported in full, since the game may then wait long for its player.
private static void Report([[machine]] m, DebugRecord it)
{
    long before = Output.Length;
    if (before >= Backlog) return;
    string status = m.Done ? "done" : it.Paused ? "paused" : "running";
    bool urgent = status != it.Status || it.Hit != null;
    bool moved = m.StateName != it.State && (sendsLeft > 0 || it.Round != round);

    if (urgent || moved || it.Beat != beat)
    {
        Put("instance", Spell(it.Id), status, m.StateName, Quote(m.DebugName));
        if (it.Hit != null) Put("hit", Spell(it.Id), it.Hit);
        it.Status = status;
        it.State = m.StateName;
        it.Beat = beat;
        it.Round = round;
        it.Hit = null;
    }
    if (it.Id == watched && (urgent || (viewDue && viewsLeft > 0)))
    {
        PutView(m, it, status);
        if (viewsLeft > 0) viewsLeft--;
        viewDue = false;
        Flush();
    }
    else if (Output.Length >= Backlog || (Output.Length > before && sendsLeft > 0))
    {
        if (sendsLeft > 0) sendsLeft--;
        Flush();
    }
}
