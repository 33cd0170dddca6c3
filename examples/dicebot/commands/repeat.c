/* Only the syntax of Repeat: its loop and its refusals are drawn in message.ksm. */
#include "commands/commands.h"

#include "core/scan.h"

static bool
scan_head(const char **at, Literal *count)
{
    return (scan_word(at, "repeat") || scan_word(at, "rep") || scan_word(at, "x")) &&
           scan_literal(at, count);
}

bool
parse_repeat(const char *text, Repeat *repeat)
{
    Literal count;
    if (!scan_head(&text, &count) || !scan_spaces(&text) || *text == '\0')
        return false;
    *repeat = (Repeat){count.value, text};
    return true;
}

bool
repeat_is_nested(const Repeat *repeat)
{
    const char *at = repeat->command;
    Literal count;
    scan_word(&at, "S");
    return scan_head(&at, &count) && is_command_end(at);
}
