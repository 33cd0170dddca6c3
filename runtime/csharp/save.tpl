/// <summary>The stack, the vars and the pending events, as text. Call it between ticks.</summary>
public string Save()
{
    return SaveText.Write(this);
}

/// <summary>
/// Puts the machine where the save was made. It runs no cell, and leaves the params alone.
/// If the save is refused, the machine is unchanged and the reason says why.
/// </summary>
public bool Restore(string text, out string reason)
{
    reason = new SaveText(text ?? "").ReadInto(this);
    return reason == null;
}

// Numbers are written and read digit by digit, so that no culture or runtime can change them.
private sealed class SaveText
{
    [[>save-write.tpl]]

    [[>save-words.tpl]]

    [[>save-read.tpl]]
}
