#include "convert/statego/gen/blocks.h"

#include "convert/statego/gen/patterns.h"

#include <string.h>

#define OPENING "<<<?"
#define END_OF_FILE "eof>>>"

typedef struct {
    KkSlice subject; /* an item's name, or a text */
    gboolean is_text;
    KkSlice pattern; /* empty if there is none */
    KkSlice wanted;
    gboolean compares;
} Condition;

/* Takes =="want" off the end of @text. */
static void
take_comparison(KkSlice *text, Condition *condition)
{
    if (!kk_slice_ends_with(*text, "\""))
        return;
    const char *quote = kk_slice_find_last((KkSlice){text->start, text->end - 1}, '"');
    if (!quote || !kk_slice_ends_with((KkSlice){text->start, quote}, "=="))
        return;
    condition->compares = TRUE;
    condition->wanted = (KkSlice){quote + 1, text->end - 1};
    text->end = quote - strlen("==");
}

/* Returns FALSE if it has no known shape. */
static gboolean
parse_condition(KkSlice text, Condition *condition)
{
    take_comparison(&text, condition);
    condition->is_text = kk_slice_starts_with(text, "\"");
    const char *end =
        condition->is_text ? kk_slice_find_last(text, '"') + 1 : kk_slice_skip_word(text, "_-");
    if (end == text.start + condition->is_text)
        return FALSE;
    condition->subject = kk_slice_strip((KkSlice){text.start, end}, "\"");

    KkSlice rest = {end, text.end};
    if (kk_slice_length(rest) > strlen("//") && *rest.start == '/' && rest.end[-1] == '/')
        condition->pattern = (KkSlice){rest.start + 1, rest.end - 1};
    return kk_slice_is_empty(rest) || !kk_slice_is_empty(condition->pattern);
}

static KkPsggStep
test_condition(KkPsggDraft *draft, const Condition *condition, gboolean *holds)
{
    KkSlice value = condition->subject;
    if (!condition->is_text) {
        KkPsggOrigin origin;
        const char *text = kk_psgg_draft_look_up(draft, draft->state, value, &origin);
        if (!text)
            return KK_PSGG_FAULT;
        value = kk_slice(text);
    }
    if (!kk_slice_is_empty(condition->pattern)) {
        const GRegex *regex = kk_psgg_compile_pattern(draft, condition->pattern);
        if (!regex)
            return KK_PSGG_FAULT;
        if (!kk_psgg_match(draft, regex, &value))
            return KK_PSGG_ERROR;
    }
    *holds = condition->compares ? kk_slice_length(value) == kk_slice_length(condition->wanted) &&
                                       kk_slice_find_slice(value, condition->wanted)
                                 : !kk_slice_is_empty(value);
    return KK_PSGG_REWROTE;
}

/* Gives the number of lines if the block never closes. */
static guint
find_closing(const GArray *lines, guint opening)
{
    guint depth = 0;
    for (guint i = opening; i < lines->len; i++) {
        KkPsggSigns signs = g_array_index(lines, KkPsggLine, i).signs;
        if (signs & KK_PSGG_OPENS_BLOCK)
            depth++;
        else if (signs & KK_PSGG_CLOSES_BLOCK && --depth == 0)
            return i;
    }
    return lines->len;
}

static gboolean
ends_the_text(KkSlice line)
{
    for (const char *p = line.start; (gsize)(line.end - p) >= strlen(END_OF_FILE); p++) {
        if (g_ascii_tolower(*p) == 'e' &&
            g_ascii_strncasecmp(p, END_OF_FILE, strlen(END_OF_FILE)) == 0)
            return TRUE;
    }
    return FALSE;
}

static void
settle(GArray *lines, guint opening, guint closing, gboolean holds)
{
    if (!holds) {
        g_array_remove_range(lines, opening, closing - opening + 1);
        return;
    }
    gboolean is_last = ends_the_text(g_array_index(lines, KkPsggLine, closing).text);
    g_array_remove_range(lines, closing, is_last ? lines->len - closing : 1);
    g_array_remove_index(lines, opening);
}

KkPsggStep
kk_psgg_rewrite_block(KkPsggDraft *draft)
{
    GArray *lines = draft->lines;
    guint opening = 0;
    while (opening < lines->len &&
           !(g_array_index(lines, KkPsggLine, opening).signs & KK_PSGG_OPENS_BLOCK))
        opening++;
    if (opening == lines->len)
        return KK_PSGG_NO_WORK;

    const KkPsggLine *line = &g_array_index(lines, KkPsggLine, opening);
    KkSlice text = kk_slice_trim(
        (KkSlice){kk_slice_find(line->text, OPENING) + strlen(OPENING), line->text.end});
    guint closing = find_closing(lines, opening);
    draft->origin = line->origin;
    if (closing == lines->len)
        return kk_psgg_draft_note_fault(draft, "no '>>>' closes this block");
    if (kk_slice_is_empty(text))
        return kk_psgg_draft_note_fault(draft, "this block has no condition");

    Condition condition = {0};
    gboolean holds = FALSE;
    if (!kk_psgg_draft_spend(draft, kk_slice_length(text)))
        return KK_PSGG_ERROR;
    if (!parse_condition(text, &condition))
        return KK_PSGG_NO_WORK;
    KkPsggStep step = test_condition(draft, &condition, &holds);
    if (step == KK_PSGG_REWROTE)
        settle(lines, opening, closing, holds);
    return step;
}
