private const string HexDigits = "0123456789abcdef";
private const long DecimalLimit = 1000000000000000;
<<<?machine.events

private static readonly string[] EventNames =
{
<<<*it in machine.events
    [[it.name|quote]],
>>>
};
>>>

private static string Checksum(string text)
{
    long sum = 0;
    foreach (byte b in System.Text.Encoding.UTF8.GetBytes(text))
    {
        if (b != ' ' && b != '\r') sum = (sum * 251 + b) % 16777213;
    }
    return Show(sum);
}

private static string Show(long value)
{
    return value.ToString(System.Globalization.CultureInfo.InvariantCulture);
}

// A short decimal if one is exact, and else hexadecimal.
private static string Show(double value)
{
    if (double.IsNaN(value)) return "nan";
    if (System.BitConverter.DoubleToInt64Bits(value) < 0) return "-" + Show(-value);
    if (double.IsInfinity(value)) return "inf";
    double unit = 10.0;
    for (int places = 1; places <= 15 && value * unit + 0.5 < DecimalLimit; places++, unit *= 10.0)
    {
        long digits = (long)(value * unit + 0.5);
        if (digits / unit != value) continue;
        string text = Show(digits).PadLeft(places + 1, '0');
        return text.Insert(text.Length - places, ".");
    }
    int exponent = 0;
    for (; value >= 2.0; exponent++) value /= 2.0;
    for (; value < 1.0; exponent--) value *= 2.0;
    long fraction = System.BitConverter.DoubleToInt64Bits(value) & 0xfffffffffffff;
    return "0x1." + fraction.ToString("x13") + "p" + Show(exponent);
}

public static string Write([[machine]] m)
{
    var text = new System.Text.StringBuilder("karakuri-save 1\nmachine " + [[machine.name|quote]]);
<<<?machine.uses.nested
    for (int i = 0; i <= m.top; i++)
    {
        Frame frame = m.frames[i];
        text.Append("\nframe " + StateNames[(int)frame.State]);
        if (m.Done || frame.Phase == Phase.Fresh)
        {
            text.Append(m.Done ? " done" : " fresh");
        }
        else
        {
            text.Append(" ticks " + Show(frame.Ticks) + " elapsed " + Show(frame.Elapsed));
            [[?machine.uses.calls]]if (frame.HasCalled) text.Append(" called");[[/]]
            [[?machine.uses.branches]]if (frame.Phase == Phase.Leaving) text.Append(" next " + StateNames[(int)frame.Next]);[[/]]
        }
        [[?machine.uses.pauses]]if (frame.PausedBy != 0 && !m.Done) text.Append(" paused " + Show(frame.PausedBy));[[/]]
    }
<<<:
    text.Append("\nframe " + m.StateName);
    if (m.Done || m.phase == Phase.Fresh) text.Append(m.Done ? " done" : " fresh");
    else text.Append(" ticks " + Show(m.Ticks) + " elapsed " + Show(m.Elapsed));
    [[?machine.uses.branches]]if (m.phase == Phase.Leaving) text.Append(" next " + StateNames[(int)m.next]);[[/]]
>>>
<<<*it in machine.vars
    text.Append("\nvar " + [[it.name|quote]] + " " + [[?it.type.bool]](m.Vars.[[it]] ? "true" : "false")[[:]]Show(m.Vars.[[it]])[[/]]);
>>>
<<<?machine.events
    for (int i = 0; i < EventNames.Length; i++)
    {
        if (m.raised[i]) text.Append("\nevent " + EventNames[i]);
    }
>>>
    string body = text.Append("\n").ToString();
    return body + "end " + Checksum(body) + "\n";
}
