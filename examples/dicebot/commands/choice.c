#include "commands/commands.h"

#include "core/roll.h"
#include "core/scan.h"

#include <string.h>

typedef struct {
    const char *opener;
    const char *closer;
    const char *between_items;
    const char *between_results;
} Form;

static const Form BRACKETED[] = {{"[", "]", ",", ", "}, {"(", ")", ",", ", "}};
static const Form SPACED = {" ", "", " ", " "};

typedef struct {
    Literal first;
    Literal last;
    bool is_letters;
} Range;

typedef struct {
    const Form *form;
    Literal takes;
    GPtrArray *items; /* empty if there is a range instead */
    Range range;
} Choice;

static void
choice_clear(Choice *choice)
{
    g_clear_pointer(&choice->items, g_ptr_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Choice, choice_clear)

/* The closer is looked for only after the last comma, so earlier items may hold one. */
static GPtrArray *
split_bracketed(const char *text, const char *closer)
{
    const char *last_comma = strrchr(text, ',');
    const char *end = strstr(last_comma ? last_comma : text, closer);
    if (!end)
        return NULL;
    g_autofree char *inside = g_strndup(text, end - text);
    return split_items(inside, ",");
}

static GPtrArray *
parse_items(const char *at, const Form **form)
{
    for (gsize i = 0; i < G_N_ELEMENTS(BRACKETED); i++) {
        *form = &BRACKETED[i];
        if (scan_word(&at, BRACKETED[i].opener))
            return split_bracketed(at, BRACKETED[i].closer);
    }
    *form = &SPACED;
    return scan_spaces(&at) ? split_items(at, SPACES) : NULL;
}

static bool
parse_range(const char *at, Range *range)
{
    if (strlen(at) == 3 && at[1] == '-' &&
        ((g_ascii_islower(at[0]) && g_ascii_islower(at[2])) ||
         (g_ascii_isupper(at[0]) && g_ascii_isupper(at[2])))) {
        *range = (Range){.first.value = at[0], .last.value = at[2], .is_letters = true};
    } else if (!scan_literal(&at, &range->first) || !scan_word(&at, "-") ||
               !scan_literal(&at, &range->last) || *at != '\0') {
        return false;
    }
    return range->first.value <= range->last.value;
}

static gint64
count_items(const Choice *choice)
{
    if (choice->items->len > 0)
        return choice->items->len;
    return MIN(choice->range.last.value - choice->range.first.value, G_MAXINT64 - 1) + 1;
}

static bool
parse_choice(const char *at, Choice *choice)
{
    if (!scan_word(&at, "choice"))
        return false;
    if (!scan_literal(&at, &choice->takes))
        choice->takes.value = 1;
    choice->items = parse_items(at, &choice->form);
    if (!choice->items || choice->items->len == 0)
        return false;
    if (choice->items->len == 1) {
        if (!parse_range(choice->items->pdata[0], &choice->range))
            return false;
        g_ptr_array_set_size(choice->items, 0);
    }
    return choice->takes.value >= 1 && choice->takes.value <= count_items(choice);
}

bool
is_choice(const char *text)
{
    g_auto(Choice) choice = {0};
    return parse_choice(text, &choice);
}

gint64
count_choice_items(const char *text)
{
    g_auto(Choice) choice = {0};
    return parse_choice(text, &choice) ? count_items(&choice) : 0;
}

static void
expand_range(Choice *choice)
{
    gint64 count = count_items(choice);
    for (gint64 i = 0; i < count; i++) {
        gint64 value = choice->range.first.value + i;
        g_ptr_array_add(choice->items, choice->range.is_letters
                                           ? g_strdup_printf("%c", (char)value)
                                           : g_strdup_printf("%" G_GINT64_FORMAT, value));
    }
}

void
roll_choice(const char *text, Reply *reply)
{
    g_auto(Choice) choice = {0};
    if (!parse_choice(text, &choice))
        return;
    if (choice.range.last.is_too_large)
        reply_fail_overflow(reply);
    if (count_items(&choice) > MAX_SIDES)
        reply_fail(reply, "no die has more than %d sides", MAX_SIDES);
    if (reply->error)
        return;
    if (choice.items->len == 0)
        expand_range(&choice);

    guint takes = (guint)choice.takes.value;
    g_string_append(reply->text, "(choice");
    if (takes > 1)
        g_string_append_printf(reply->text, "%u", takes);
    g_string_append(reply->text, choice.form->opener);
    print_items(choice.items, choice.form->between_items, reply->text);
    g_string_append_printf(reply->text, "%s)" THEN, choice.form->closer);
    roll_items(reply, choice.items, takes, choice.form->between_results);
}
