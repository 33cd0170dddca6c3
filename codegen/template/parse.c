/* Template text to nodes. A block (`<<<?x` … `>>>`) and a section within a line (`[[?x]]` …
 * `[[/]]`) have the same heads, and become the same nodes. */
#include "base/bounds.h"
#include "base/hash.h"
#include "base/text.h"
#include "template/tree.h"

typedef struct {
    KkNode *node;
    gboolean has_else;
} Open;

typedef struct {
    KkTemplates *templates;
    KkTemplate *template;
    KkDiagnostics *diagnostics;
    const char *p;
    const char *end;    /* of the line */
    const char *indent; /* of the line */
    guint indent_length;
    KkNode **link;  /* where the next node goes */
    KkNode *last;   /* the node before it, if any */
    GArray *open;   /* of Open */
    guint n_blocks; /* how many of those were open when the line began */
    gboolean given_up;
} Parser;

static guint
offset_of(const Parser *parser, const char *p)
{
    return (guint)(p - parser->template->source->text);
}

G_GNUC_PRINTF(3, 4)
static KkDiagnostic *
fail(Parser *parser, const char *where, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *message = g_strdup_vprintf(format, args);
    va_end(args);
    parser->template->faulty = TRUE;
    return kk_error_at(parser->diagnostics, parser->template->source, offset_of(parser, where), 0,
                       "%s", message);
}

static const char *
find(const char *from, const char *end, const char *mark)
{
    gsize length = strlen(mark);
    for (; from < end && (from = memchr(from, *mark, (gsize)(end - from))); from++) {
        if ((gsize)(end - from) >= length && memcmp(from, mark, length) == 0)
            return from;
    }
    return NULL;
}

static inline gboolean
accept(Parser *parser, const char *mark)
{
    gsize length = strlen(mark);
    gboolean found =
        (gsize)(parser->end - parser->p) >= length && memcmp(parser->p, mark, length) == 0;
    parser->p += found ? length : 0;
    return found;
}

static KkNode *
add_node(Parser *parser, KkNodeKind kind, const char *where)
{
    KkNode *node = kk_arena_new0(parser->templates->arena, KkNode, 1);
    node->kind = kind;
    node->offset = offset_of(parser, where);
    node->text = parser->indent;
    node->length = parser->indent_length;
    *parser->link = parser->last = node;
    parser->link = &node->next;
    return node;
}

static void
add_text(Parser *parser, const char *from, const char *to)
{
    if (from == to)
        return;
    KkNode *node = parser->last;
    if (!node || node->kind != KK_NODE_TEXT || node->text + node->length != from) {
        node = add_node(parser, KK_NODE_TEXT, from);
        node->text = from;
        node->length = 0;
    }
    node->length += (guint)(to - from);
    for (const char *p = from; p < to; p++)
        node->n_line_ends += *p == '\n';
}

static void
move_to(Parser *parser, KkNode **link)
{
    parser->link = link;
    parser->last = NULL;
}

static gboolean
is_name_character(const char *p)
{
    if ((guchar)*p < 0x80)
        return g_ascii_isalnum(*p) || *p == '_' || *p == '-';
    return g_unichar_isalnum(g_utf8_get_char(p)) || g_unichar_ismark(g_utf8_get_char(p));
}

/* A pack has thousands of names, but only some hundred different ones. */
static const KkName *
find_name(KkTemplates *templates, const char *start, gsize length)
{
    const char *spelling = kk_arena_strndup(templates->arena, start, length);
    KkName *name = g_hash_table_lookup(templates->names, spelling);
    if (name)
        return name;
    g_autofree char *normalized = NULL;
    name = kk_arena_new0(templates->arena, KkName, 1);
    name->text = kk_intern(kk_name_normalize(spelling, &normalized));
    name->key = GPOINTER_TO_INT(g_hash_table_lookup(templates->keys, name->text)) - 1;
    g_hash_table_insert(templates->names, (gpointer)spelling, name);
    return name;
}

/* Its text is interned, in NFC; or NULL after an error. */
static KkName
read_name(Parser *parser)
{
    const char *start = parser->p;
    while (parser->p < parser->end && is_name_character(parser->p))
        parser->p = g_utf8_next_char(parser->p);
    if (parser->p == start) {
        fail(parser, start, _("expected a name"));
        return (KkName){0};
    }
    return *find_name(parser->templates, start, (gsize)(parser->p - start));
}

static gboolean
read_filters(Parser *parser, KkPath *path)
{
    if (*parser->p != '|')
        return TRUE;
    g_autoptr(GPtrArray) filters = g_ptr_array_new();
    while (accept(parser, "|")) {
        const char *start = parser->p;
        const char *name = read_name(parser).text;
        gpointer filter = name ? g_hash_table_lookup(parser->templates->filters, name) : NULL;
        if (name && !filter) {
            g_autofree gpointer *known =
                g_hash_table_get_keys_as_array(parser->templates->filters, NULL);
            kk_diagnostic_suggest(fail(parser, start, _("unknown filter '%s'"), name),
                                  kk_nearest_word(name, (const char *const *)known));
        }
        if (!filter)
            return FALSE;
        g_ptr_array_add(filters, filter);
    }
    path->filters =
        kk_arena_copy(parser->templates->arena, filters->pdata, filters->len * sizeof(gpointer));
    path->n_filters = filters->len;
    return TRUE;
}

static gboolean
read_names(Parser *parser, KkPath *path)
{
    guint n_dots = 0;
    for (const char *p = parser->p; p < parser->end && (*p == '.' || is_name_character(p));
         p = g_utf8_next_char(p))
        n_dots += *p == '.';
    KkName *names = kk_arena_new0(parser->templates->arena, KkName, n_dots + 1);
    path->names = names;
    do {
        names[path->n_names] = read_name(parser);
        if (!names[path->n_names++].text)
            return FALSE;
    } while (accept(parser, "."));
    return TRUE;
}

static gboolean
read_value(Parser *parser, KkPath *path)
{
    if (!accept(parser, "\""))
        return read_names(parser, path) && read_filters(parser, path);
    const char *close = find(parser->p, parser->end, "\"");
    if (!close) {
        fail(parser, parser->p - 1, _("this text has no closing quote"));
        return FALSE;
    }
    path->literal =
        kk_arena_strndup(parser->templates->arena, parser->p, (gsize)(close - parser->p));
    parser->p = close + 1;
    return read_filters(parser, path);
}

/* A block's regex ends at the line's last '/', and a section's at the first "/]]". */
static gboolean
read_regex(Parser *parser, KkNode *node, gboolean in_line)
{
    const char *start = parser->p;
    const char *close =
        in_line ? find(start, parser->end, "/]]") : g_strrstr_len(start, parser->end - start, "/");
    if (!close) {
        fail(parser, start - 1, _("the regular expression has no closing '/'"));
        return FALSE;
    }
    g_autoptr(GError) error = NULL;
    g_autofree char *pattern = g_strndup(start, (gsize)(close - start));
    GRegex *regex = g_regex_new(pattern, 0, 0, &error);
    if (!regex) {
        fail(parser, start, _("bad regular expression: %s"), error->message);
        return FALSE;
    }
    g_ptr_array_add(parser->templates->regexes, regex);
    node->regex = regex;
    parser->p = close + 1;
    return TRUE;
}

/* Reads what follows "<<<" or "[[". The node is opened even if that is faulty, so that its closing
 * mark is not an error too. */
static gboolean
open_node(Parser *parser, const char *mark, gboolean in_line)
{
    char sign = *parser->p++;
    KkNode *node = add_node(parser, sign == '*' ? KK_NODE_LOOP : KK_NODE_IF, mark);
    node->negated = sign == '!';
    g_array_append_vals(parser->open, &(Open){.node = node}, 1);
    move_to(parser, &node->body);
    parser->template->depth = MAX(parser->template->depth, parser->open->len);
    if (parser->open->len > KK_MAX_TEMPLATE_DEPTH) {
        fail(parser, mark, _("blocks are nested deeper than the limit of %d"),
             KK_MAX_TEMPLATE_DEPTH);
        parser->given_up = TRUE;
        return FALSE;
    }
    if (node->kind == KK_NODE_IF)
        return read_names(parser, &node->path) &&
               (!accept(parser, "/") || read_regex(parser, node, in_line));

    node->variable = read_name(parser).text;
    if (node->variable && accept(parser, " in "))
        return read_names(parser, &node->path);
    if (node->variable)
        fail(parser, parser->p, _("expected ' in ', as in: *state in machine.states"));
    return FALSE;
}

/* @floor is the number of open nodes that the mark may not reach. */
static gboolean
open_else(Parser *parser, const char *mark, guint floor)
{
    Open *open = parser->open->len > floor
                     ? &g_array_index(parser->open, Open, parser->open->len - 1)
                     : NULL;
    if (!open || open->has_else) {
        fail(parser, mark, "%s",
             open ? _("this block already has an 'otherwise' part")
                  : _("this 'otherwise' mark belongs to no block"));
        return FALSE;
    }
    open->has_else = TRUE;
    move_to(parser, &open->node->otherwise);
    return TRUE;
}

static KkNode *
close_node(Parser *parser, const char *mark, guint floor)
{
    if (parser->open->len == floor) {
        fail(parser, mark, _("there is no open block for this mark to close"));
        return NULL;
    }
    KkNode *node = g_array_index(parser->open, Open, parser->open->len - 1).node;
    g_array_set_size(parser->open, parser->open->len - 1);
    move_to(parser, &node->next);
    return node;
}

static gboolean
is_switched_off(const KkSwitches *switches, const KkPath *path)
{
    return switches->owner && path->n_names == 3 && path->names[2].text &&
           g_str_equal(path->names[0].text, switches->owner) &&
           g_str_equal(path->names[1].text, switches->group) &&
           !g_strv_contains(switches->on, path->names[2].text);
}

static gboolean
is_never_reached(const Parser *parser)
{
    for (guint i = 0; i < parser->open->len; i++) {
        const Open *open = &g_array_index(parser->open, Open, i);
        const KkNode *node = open->node;
        if (node->kind == KK_NODE_IF && !node->regex && node->negated == open->has_else &&
            is_switched_off(&parser->templates->switches, &node->path))
            return TRUE;
    }
    return FALSE;
}

static gboolean
read_include(Parser *parser, const char *mark)
{
    const char *close = find(parser->p, parser->end, "]]");
    if (!close)
        return TRUE;
    if (is_never_reached(parser)) {
        parser->p = close;
        return TRUE;
    }
    g_autofree char *name = g_strstrip(g_strndup(parser->p, (gsize)(close - parser->p)));
    KkNode *node = add_node(parser, KK_NODE_INCLUDE, mark);
    node->included = kk_templates_include(parser->templates, parser->template,
                                          offset_of(parser, parser->p), name, parser->diagnostics);
    parser->template->faulty = parser->template->faulty || !node->included;
    parser->p = close;
    return TRUE;
}

static gboolean
read_tag_content(Parser *parser, const char *mark)
{
    if (strchr("?!*", *parser->p))
        return open_node(parser, mark, TRUE);
    if (accept(parser, ":"))
        return open_else(parser, mark, parser->n_blocks);
    if (accept(parser, "/"))
        return close_node(parser, mark, parser->n_blocks) != NULL;
    if (accept(parser, ">"))
        return read_include(parser, mark);
    if (!accept(parser, "#"))
        return read_value(parser, &add_node(parser, KK_NODE_VALUE, mark)->path);
    const char *close = find(parser->p, parser->end, "]]");
    parser->p = close ? close : parser->end;
    return TRUE;
}

/* "[[" that cannot start a tag is text, as in `[[ -f x ]]`, `[[:alpha:]]` and `a[[[b]]]`. */
static const char *
find_tag(const char *from, const char *end)
{
    for (const char *mark = find(from, end, "[["); mark && mark + 2 < end;
         mark = find(mark + 1, end, "[[")) {
        char sign = mark[2];
        if (sign == ':' || sign == '/' ? mark[3] == ']' && mark[4] == ']'
                                       : strchr("?!*>#\"", sign) || is_name_character(mark + 2))
            return mark;
    }
    return NULL;
}

static void
read_tags(Parser *parser)
{
    parser->n_blocks = parser->open->len;
    gboolean sound = TRUE;
    for (const char *mark = NULL; sound && (mark = find_tag(parser->p, parser->end));) {
        add_text(parser, parser->p, mark);
        parser->p = mark + strlen("[[");
        sound = read_tag_content(parser, mark);
        if (sound && !accept(parser, "]]")) {
            fail(parser, parser->p, _("expected ']]'; to write '[[' itself, use [[\"[[\"]]"));
            sound = FALSE;
        }
    }
    add_text(parser, parser->p, parser->end);
    if (sound && parser->open->len > parser->n_blocks)
        fail(parser,
             parser->template->source->text +
                 g_array_index(parser->open, Open, parser->open->len - 1).node->offset,
             _("this section is not closed: its line needs a [[/]]"));
    g_array_set_size(parser->open, parser->n_blocks);
}

/* Returns FALSE if the line is no block mark. */
static gboolean
read_block_mark(Parser *parser)
{
    const char *mark = parser->p;
    gboolean sound = TRUE;
    if (accept(parser, "<<<#"))
        return TRUE;
    if (parser->end - mark == 3 ? accept(parser, ">>>")
                                : parser->end - mark == 6 && accept(parser, "eof>>>")) {
        KkNode *node = close_node(parser, mark, 0);
        if (node)
            node->ends_template = *mark == 'e';
    } else if (accept(parser, "<<<:")) {
        sound = open_else(parser, mark, 0);
    } else if (accept(parser, "<<<") && parser->p < parser->end && strchr("?!*", *parser->p)) {
        sound = open_node(parser, mark, FALSE);
    } else {
        return FALSE;
    }
    if (sound && parser->p < parser->end)
        fail(parser, parser->p, _("a block's mark must stand alone on its line"));
    return TRUE;
}

/* Adds the line's indentation in the set's own unit, and returns the rest of the line. */
static const char *
add_indent(Parser *parser, const char *line)
{
    static const char unit[] = "    ";
    if (!parser->templates->indent || !g_str_has_prefix(line, unit))
        return line;
    const char *rest = line + parser->indent_length;
    g_autoptr(GString) indent = g_string_new_len(line, parser->indent_length);
    g_string_replace(indent, unit, parser->templates->indent, 0);
    parser->indent = kk_arena_strdup(parser->templates->arena, indent->str);
    parser->indent_length = (guint)indent->len;
    add_node(parser, KK_NODE_TEXT, line);
    return rest;
}

static void
read_line(Parser *parser, const char *line, const char *end, gboolean has_line_end)
{
    parser->indent = line;
    parser->indent_length = (guint)strspn(line, " \t");
    parser->p = line + parser->indent_length;
    parser->end = end;
    while (parser->end > parser->p && g_ascii_isspace(parser->end[-1]))
        parser->end--;
    if (read_block_mark(parser))
        return;

    if (!find_tag(line, end)) {
        add_text(parser, add_indent(parser, line), end + has_line_end);
        return;
    }
    KkNode *node = add_node(parser, KK_NODE_LINE, line);
    node->n_line_ends = (guint)has_line_end;
    move_to(parser, &node->body);
    parser->p = add_indent(parser, line);
    parser->end = end;
    read_tags(parser);
    move_to(parser, &node->next);
}

void
kk_template_parse(KkTemplates *templates, KkTemplate *template, gsize end,
                  KkDiagnostics *diagnostics)
{
    const char *text = template->source->text;
    g_autoptr(GArray) open = g_array_new(FALSE, FALSE, sizeof(Open));
    Parser parser = {.templates = templates,
                     .template = template,
                     .diagnostics = diagnostics,
                     .p = text + template->offset,
                     .end = text + end,
                     .link = &template->nodes,
                     .open = open};
    if (!template->name) {
        read_tags(&parser);
        return;
    }
    for (const char *line = text; *line && !parser.given_up;) {
        const char *line_end = line + strcspn(line, "\n");
        read_line(&parser, line, line_end, *line_end == '\n');
        line = line_end + (*line_end == '\n');
    }
    for (guint i = 0; i < open->len && !parser.given_up; i++)
        fail(&parser, text + g_array_index(open, Open, i).node->offset,
             _("this block is not closed: it needs a '>>>' line"));
}
