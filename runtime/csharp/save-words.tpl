private readonly string source;
private string word; // a line end is a word too, and the end of the text is an empty one
private int start;
private int line;
private string refusal; // the first one stands

public SaveText(string text)
{
    source = text.Length > 0 && text[0] == '\uFEFF' ? text.Substring(1) : text;
}

private void Refuse(string why, string name)
{
    if (refusal == null) refusal = "line " + Show(line) + ": " + why + (name == null ? "" : " '" + name + "'");
}

private void Require(bool holds)
{
    if (!holds) Refuse("the save is damaged", null);
}

private string NextWord()
{
    string passed = word;
    if (word == "\n") line++;
    start += word.Length;
    while (start < source.Length && (source[start] == ' ' || source[start] == '\r')) start++;
    int end = source.IndexOfAny(new[] { ' ', '\r', '\n' }, start);
    word = end < 0 ? source.Substring(start) : source.Substring(start, System.Math.Max(end - start, 1));
    return passed;
}

private bool Take(string wanted)
{
    return word == wanted && NextWord() == wanted;
}

private string ReadWord()
{
    Require(word != "\n");
    return NextWord();
}

private static bool ParseDigits(string text, out long number)
{
    number = 0;
    foreach (char digit in text)
    {
        number = number * 10 + (digit - '0');
        if (digit < '0' || digit > '9' || number >= DecimalLimit) return false;
    }
    return text.Length > 0;
}

private static bool Parse(string text, out int value)
{
    bool negative = text.Length > 0 && text[0] == '-';
    long number;
    bool fits = ParseDigits(text.Substring(negative ? 1 : 0), out number) && number - (negative ? 1 : 0) <= int.MaxValue;
    value = fits ? (int)(negative ? -number : number) : 0;
    return fits;
}

private static bool ParseHex(string text, out double value)
{
    int exponent;
    value = 0.0;
    if (text.IndexOf('p') != 13 || !Parse(text.Substring(14), out exponent)) return false;
    if (exponent < -1074 || exponent > 1023) return false;
    for (int i = 12; i >= 0; i--)
    {
        int digit = HexDigits.IndexOf(text[i]);
        if (digit < 0) return false;
        value = (value + digit) / 16.0;
    }
    value += 1.0;
    for (; exponent > 0; exponent--) value *= 2.0;
    for (; exponent < 0; exponent++) value /= 2.0;
    return true;
}

// Both the digits and the power of ten are exact, so the one division rounds as it should.
private static bool ParseDecimal(string text, out double value)
{
    int point = text.IndexOf('.');
    int places = point < 0 ? 0 : text.Length - point - 1;
    long digits;
    value = 0.0;
    if (point == 0 || point == text.Length - 1 || places > 15) return false;
    if (!ParseDigits(point < 0 ? text : text.Remove(point, 1), out digits)) return false;
    double unit = 1.0;
    for (; places > 0; places--) unit *= 10.0;
    value = digits / unit;
    return true;
}

private static bool Parse(string text, out double value)
{
    bool negative = text.Length > 0 && text[0] == '-';
    text = text.Substring(negative ? 1 : 0);
    value = text == "inf" ? double.PositiveInfinity : double.NaN;
    bool isHex = text.StartsWith("0x1.", System.StringComparison.Ordinal);
    bool fits = text == "inf" || text == "nan" || (isHex ? ParseHex(text.Substring(4), out value) : ParseDecimal(text, out value));
    if (negative) value = -value;
    return fits;
}

private static bool Parse(string text, out bool value)
{
    value = text == "true";
    return value || text == "false";
}
