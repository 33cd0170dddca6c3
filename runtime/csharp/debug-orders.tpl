private const int MaxLine = 4096;
private const int MaxWaiting = 64; // orders for instances that have not ticked yet

private static readonly string[] Verbs = { "pause", "resume", "step", "raise", "set" };
private static readonly int[] VerbLengths = { 2, 2, 2, 3, 4 };
private static readonly byte[] Line = new byte[MaxLine];
private static readonly System.Collections.Generic.List<DebugOrder> Orders = new System.Collections.Generic.List<DebugOrder>();
private static readonly System.Collections.Generic.List<string> Breakpoints = new System.Collections.Generic.List<string>();

private static int lineLength;
private static long lastOrder;

private static bool Matches(string word, string pattern)
{
    return System.Text.RegularExpressions.Regex.IsMatch(word, @"\A" + pattern + @"\z");
}

// Gives -1 for a word that is not a count.
private static int ParseCount(string word)
{
    int count;
    return Matches(word, "[0-9]{1,64}") && int.TryParse(word, System.Globalization.NumberStyles.None, Invariant, out count) ? count : -1;
}

private static string Unquote(string word)
{
    if (!Matches(word, "\"([^\"%]|%(?!00)[0-9A-Fa-f]{2})*\"")) return null;
    byte[] bytes = Utf8.GetBytes(word);
    int length = 0;
    for (int i = 1; i < bytes.Length - 1; i++)
    {
        bool escaped = bytes[i] == '%';
        bytes[length++] = escaped ? System.Convert.ToByte(Utf8.GetString(bytes, i + 1, 2), 16) : bytes[i];
        if (escaped) i += 2;
    }
    return Utf8.GetString(bytes, 0, length);
}

// An order for every instance stays, for those to come, until another replaces it.
private static void AddOrder(DebugOrder order)
{
    if (order.Id == 0) Orders.RemoveAll(old => old.Id == 0 && old.Index == order.Index);
    else if (Orders.FindAll(old => old.Id != 0).Count == MaxWaiting) Orders.RemoveAt(Orders.FindIndex(old => old.Id != 0));
    order.Serial = ++lastOrder;
    Orders.Add(order);
}

// These three give null, or the reason for refusing a line.

private static string ParseValue(DebugField field, string word, DebugOrder order)
{
    double number;
    if (field.Type == typeof(string)) order.Value = Unquote(word);
    if (field.Type == typeof(bool) && (word == "true" || word == "false")) order.Value = word == "true";
    if (field.Type == typeof(string) || field.Type == typeof(bool)) return order.Value == null ? "bad value" : null;

    string pattern = field.Type == typeof(int) ? "-?[0-9]+" : @"-?[0-9]+(\.[0-9]+)?([eE][-+]?[0-9]{1,3})?";
    if (word.Length > 64 || !Matches(word, pattern)) return "bad value";
    bool fits = double.TryParse(word, System.Globalization.NumberStyles.Float, Invariant, out number);
    if (!fits || number < field.Min || number > field.Max) return "out of range";
    order.Value = System.Convert.ChangeType(number, field.Type, Invariant);
    return null;
}

private static string ParseOrder(string[] words)
{
    int verb = System.Array.IndexOf(Verbs, words[0]);
    if (verb < 0 || words.Length != VerbLengths[verb]) return "unknown command";
    bool toAll = words[1] == "*" && words[0] != "step" && words[0] != "raise";
    var order = new DebugOrder { Verb = words[0], Id = toAll ? 0 : ParseCount(words[1]) };
    if (!toAll && order.Id <= 0) return "bad id";
    if (order.Verb == "raise") order.Index = System.Array.IndexOf(EventNames, words[2]);
    if (order.Verb == "set") order.Index = System.Array.FindIndex(Fields, field => field.Name == words[2]);
    if (words.Length > 2 && order.Index < 0) return "unknown name";
    if (order.Verb == "set")
    {
        if (toAll && Fields[order.Index].Kind != "param") return "bad id";
        string refusal = ParseValue(Fields[order.Index], words[3], order);
        if (refusal != null) return refusal;
    }
    AddOrder(order);
    return null;
}

private static string ParseLine(string line)
{
    foreach (char c in line)
    {
        if (c < ' ') return "unknown command";
    }
    string[] words = line.Split(' ');
    switch (words.Length == 2 ? words[0] : "")
    {
        case "ping":
            Put("pong", words[1]);
            return null;
        case "watch":
            if (ParseCount(words[1]) < 0) return "bad id";
            watched = ParseCount(words[1]);
            viewDue = true;
            enteredTold = 0;
            return null;
        case "break":
        case "unbreak":
            if (System.Array.IndexOf(StateNames, words[1]) < 0) return "unknown name";
            Breakpoints.Remove(words[1]);
            if (words[0] == "break") Breakpoints.Add(words[1]);
            return null;
        default:
            return ParseOrder(words);
    }
}

// Takes what the editor sent, in pieces of any size. Returns false if a line is too long.
private static bool Hear(byte[] bytes, int count)
{
    for (int i = 0; i < count; i++)
    {
        if (bytes[i] != '\n')
        {
            Line[lineLength++] = bytes[i];
            if (lineLength == MaxLine) return false;
            continue;
        }
        if (lineLength > 0 && Line[lineLength - 1] == '\r') lineLength--;
        string refusal = ParseLine(Utf8.GetString(Line, 0, lineLength));
        lineLength = 0;
        if (refusal != null) Put("error", Quote(refusal));
    }
    return true;
}

private static void CarryOut(DebugOrder order, [[machine]] m, DebugRecord it)
{
    if (order.Verb == "set")
    {
        Fields[order.Index].Set(m, order.Value);
    }
    else if (order.Verb == "raise")
    {
        RaiseOn(m, order.Index);
    }
    else
    {
        it.Paused = order.Verb != "resume";
        it.Steps = order.Verb == "step" ? it.Steps + 1 : 0;
    }
    if (it.Id == watched) viewDue = true;
}

private static void Obey([[machine]] m, DebugRecord it)
{
    if (it.LastOrder == lastOrder) return;
    for (int i = 0; i < Orders.Count; i++)
    {
        DebugOrder order = Orders[i];
        if (order.Serial <= it.LastOrder || (order.Id != 0 && order.Id != it.Id)) continue;
        CarryOut(order, m, it);
        if (order.Id != 0) Orders.RemoveAt(i--);
    }
    it.LastOrder = lastOrder;
}
