/* Splices that add, move and remove whole steps, and keep each apart from the next. */
#include "base/text.h"
#include "phrase/phrase-private.h"

#include <string.h>

#define INDENT "    "

static guint
find_line_start(const KkPhrase *phrase, guint offset)
{
    while (offset > 0 && phrase->text[offset - 1] != '\n')
        offset--;
    return offset;
}

char *
kk_phrase_dup_indent(const KkPhrase *phrase, guint offset)
{
    const char *line = phrase->text + find_line_start(phrase, offset);
    return g_strndup(line, strspn(line, " \t"));
}

/* A line end, and the indentation of the line of @offset. */
static char *
dup_break(const KkPhrase *phrase, guint offset, const char *deeper)
{
    g_autofree char *indent = kk_phrase_dup_indent(phrase, offset);
    return g_strconcat("\n", indent, deeper, NULL);
}

static void
append_lines(GString *out, const char *lines, const char *line_break)
{
    g_auto(GStrv) parts = g_strsplit(lines, "\n", -1);
    g_autofree char *joined = g_strjoinv(line_break, parts);
    g_string_append(out, joined);
}

/* Ends the line after @step, if the text at @offset could not follow it as it is. */
static void
part_from(GString *out, const KkPhrase *phrase, const char *step, guint offset)
{
    KkTokenKind next = kk_lex(phrase->text, offset).kind;
    gboolean ends_line = next == KK_TOKEN_END || next == KK_TOKEN_LINE_END;
    gboolean ends_step =
        next == KK_TOKEN_SEMICOLON || next == KK_TOKEN_CLOSE_BRACE || next == KK_TOKEN_COMMENT;
    if (ends_line || (ends_step && !g_str_has_prefix(step, "//")))
        return;
    g_autofree char *line_break = dup_break(phrase, offset, "");
    g_string_append(out, line_break);
}

static KkSplice *
plan_first_step(const KkPhrase *phrase, const KkPiece *block, const char *step)
{
    if (!block->parent)
        return kk_splice_new(block->start, block->end, g_strdup(step));
    g_autofree char *inner = dup_break(phrase, block->parent->start, INDENT);
    g_autofree char *outer = dup_break(phrase, block->parent->start, "");
    GString *text = g_string_new(inner);
    append_lines(text, step, inner);
    g_string_append(text, outer);
    return kk_splice_new(block->start, block->end, g_string_free(text, FALSE));
}

static KkSplice *
plan_next_step(const KkPhrase *phrase, const KkPiece *block, const char *step)
{
    const KkPiece *last = kk_piece_get_child(block, block->children->len - 1);
    gboolean by_brace = block->parent && find_line_start(phrase, last->start) < block->start;
    gboolean shares_line = by_brace && last->kind != KK_PIECE_COMMENT &&
                           !g_str_has_prefix(step, "//") && !strchr(step, '\n');
    g_autofree char *line_break = dup_break(phrase, last->start, by_brace ? INDENT : "");
    KkToken next = kk_lex(phrase->text, last->end);
    guint end = next.kind == KK_TOKEN_SEMICOLON && !shares_line ? next.end : last->end;
    GString *text = g_string_new(shares_line ? "; " : line_break);
    append_lines(text, step, line_break);
    part_from(text, phrase, step, end);
    return kk_splice_new(end, end, g_string_free(text, FALSE));
}

KkSplice *
kk_phrase_plan_step(const KkPhrase *phrase, const KkPiece *piece, const char *step)
{
    if (piece->kind == KK_PIECE_BLOCK)
        return piece->children->len == 0 ? plan_first_step(phrase, piece, step)
                                         : plan_next_step(phrase, piece, step);
    GString *text = g_string_new(step);
    part_from(text, phrase, step, piece->end);
    return kk_splice_new(piece->start, piece->end, g_string_free(text, FALSE));
}

KkSplice *
kk_phrase_plan_guard(const KkPhrase *phrase, const KkPiece *step)
{
    static const char LEAD[] = "if true {";
    g_autofree char *inner = dup_break(phrase, step->start, INDENT);
    g_autofree char *outer = dup_break(phrase, step->start, "");
    g_autofree char *old = kk_phrase_dup_stretch(phrase, step->start, step->end);
    KkSplice *splice =
        kk_splice_new(step->start, step->end, g_strconcat(LEAD, inner, old, outer, "}", NULL));
    splice->focus_end = (guint)strlen(LEAD);
    return splice;
}

KkSplice *
kk_phrase_plan_arm(const KkPhrase *phrase, const KkPiece *piece, gboolean has_test)
{
    const KkPiece *last = kk_piece_get_child(piece, piece->children->len - 1);
    if (last->children->len == 1) {
        if (!has_test)
            return NULL;
        last = kk_piece_get_child(piece, last->index - 1);
    }
    g_autofree char *line_break = dup_break(phrase, piece->start, "");
    return kk_splice_new(
        last->end, last->end,
        g_strconcat(has_test ? " else if true {" : " else {", line_break, "}", NULL));
}

/* Takes its `;` with it, and its line if nothing else is on that. */
KkSplice *
kk_phrase_plan_step_removal(const KkPhrase *phrase, const KkPiece *step)
{
    guint line = find_line_start(phrase, step->start);
    guint start = step->start;
    KkToken next = kk_lex(phrase->text, step->end);
    if (next.kind == KK_TOKEN_SEMICOLON)
        next = kk_lex(phrase->text, next.end);
    guint end = next.start;
    if (next.kind == KK_TOKEN_END || next.kind == KK_TOKEN_LINE_END) {
        while (start > line && strchr(" \t;", phrase->text[start - 1]))
            start--;
        if (start == line && line > 0)
            start--;
        else if (start == line)
            end = next.end;
    }
    KkSplice *splice = kk_splice_new(start, end, g_strdup(""));
    splice->drops_comments = TRUE;
    return splice;
}

KkSplice *
kk_phrase_plan_move(const KkPhrase *phrase, const KkPiece *step, gboolean up)
{
    const KkPiece *block = step->parent;
    if (!block || block->kind != KK_PIECE_BLOCK ||
        (up ? step->index == 0 : step->index + 1 == block->children->len))
        return NULL;
    const KkPiece *first = kk_piece_get_child(block, step->index - (up ? 1 : 0));
    const KkPiece *second = kk_piece_get_child(block, first->index + 1);
    g_autofree char *sinking = kk_phrase_dup_stretch(phrase, first->start, first->end);
    g_autofree char *rising = kk_phrase_dup_stretch(phrase, second->start, second->end);
    g_autofree char *gap = kk_phrase_dup_stretch(phrase, first->end, second->start);
    g_autofree char *line_break = dup_break(phrase, first->start, "");
    gboolean parts = second->kind == KK_PIECE_COMMENT ? *gap == '\n' : strpbrk(gap, ";\n") != NULL;

    /* A comment can follow another step with nothing between, and what takes its place cannot. */
    guint line = find_line_start(phrase, first->start);
    gboolean trails = first->kind == KK_PIECE_COMMENT &&
                      !kk_is_blank_len(phrase->text + line, first->start - line);
    guint start = first->start;
    while (trails && phrase->text[start - 1] == ' ')
        start--;

    GString *text = g_string_new(trails ? line_break : "");
    g_string_append(text, rising);
    g_string_append(text, parts ? gap : line_break);
    guint middle = (guint)text->len;
    g_string_append(text, sinking);
    part_from(text, phrase, sinking, second->end);
    KkSplice *splice = kk_splice_new(start, second->end, g_string_free(text, FALSE));
    *(up ? &splice->focus_end : &splice->focus_start) = middle;
    splice->drops_comments = TRUE;
    return splice;
}
