#include "core/preprocess.h"

#include "core/evaluate.h"

#include <string.h>

/* Stands for a value that overflowed, so that only a command which reads it reports the error. */
#define TOO_LARGE "9223372036854775808"

void
drop_comment(GString *command)
{
    g_string_truncate(command, strcspn(command->str, SPACES));
}

/* Replaces the end of `out`, from the parenthesis at `opening`, by its value if it has one. */
static bool
fold_group(GString *out, gsize opening)
{
    gint64 value = 0;
    Faults faults = {0};
    if (!evaluate_text(out->str + opening, &value, &faults))
        return false;
    g_string_truncate(out, opening);
    if (faults.overflowed)
        g_string_append(out, TOO_LARGE);
    else
        g_string_append_printf(out, "%" G_GINT64_FORMAT, value);
    return true;
}

void
fold_parentheses(GString *command)
{
    g_autofree char *text = g_strdup(command->str);
    g_autoptr(GArray) openings = g_array_new(FALSE, FALSE, sizeof(gsize));
    g_string_truncate(command, 0);
    for (const char *at = text; *at; at++) {
        if (*at == '(')
            g_array_append_val(openings, command->len);
        g_string_append_c(command, *at);
        if (*at == ')' && openings->len > 0) {
            guint last = openings->len - 1;
            bool folded = fold_group(command, g_array_index(openings, gsize, last));
            /* Around a group that stays, no other is ever the innermost. */
            g_array_set_size(openings, folded ? last : 0);
        }
    }
}

void
add_sides(GString *command, int sides)
{
    g_autofree char *text = g_strdup(command->str);
    g_string_truncate(command, 0);
    for (const char *at = text; *at; at++) {
        g_string_append_c(command, *at);
        if (at > text && g_ascii_isdigit(at[-1]) && g_ascii_toupper(*at) == 'D' &&
            !g_ascii_isalnum(at[1]) && at[1] != '_')
            g_string_append_printf(command, "%d", sides);
    }
}
