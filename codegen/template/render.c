#include "template/render.h"

#include "base/bounds.h"
#include "base/hash.h"
#include "base/number.h"
#include "base/text.h"
#include "template/tree.h"

enum {
    /* Values write templates too, one for each operator of an expression, so the stack needs a
     * limit of its own. It is counted in blocks, and a template takes as much as several. */
    TEMPLATE_NESTING = 8,
    MAX_NESTING = 80 * KK_MAX_TEMPLATE_DEPTH,
    /* Stops loops and includes that multiply without writing anything. */
    MAX_REPEATS = 50 * 1000 * 1000,
};

typedef struct Scope Scope;
struct Scope {
    const Scope *outer;
    const char *variable; /* only a loop has one */
    KkValue value;
    gsize index;
    gsize count;
};

struct KkRenderer {
    gpointer context;
    KkDiagnostics *diagnostics;
    Scope root;
    const Scope *scope;
    const KkTemplate *template;
    GString *out;
    GString *filtered;
    GString *short_text;
    GArray *marks;
    guint line;       /* line ends written so far */
    gsize line_start; /* where the output of the template's current line began */
    guint include_depth;
    guint nesting;
    guint repeats;
    gboolean failed;
    const char *loop_name, *count_name, *first_name, *last_name, *index_name, *number_name;
};

/* A point in the output that can be gone back to. */
typedef struct {
    gsize length;
    guint line;
    guint n_marks;
} Point;

KkRenderer *
kk_renderer_new(KkValue root, gpointer context, KkDiagnostics *diagnostics)
{
    KkRenderer *renderer = g_new0(KkRenderer, 1);
    renderer->context = context;
    renderer->diagnostics = diagnostics;
    renderer->root.value = root;
    renderer->scope = &renderer->root;
    renderer->filtered = g_string_new(NULL);
    renderer->short_text = g_string_new(NULL);
    renderer->loop_name = kk_intern("loop");
    renderer->count_name = kk_intern("count");
    renderer->first_name = kk_intern("first");
    renderer->last_name = kk_intern("last");
    renderer->index_name = kk_intern("index");
    renderer->number_name = kk_intern("number");
    return renderer;
}

void
kk_renderer_free(KkRenderer *renderer)
{
    g_string_free(renderer->filtered, TRUE);
    g_string_free(renderer->short_text, TRUE);
    g_free(renderer);
}

gpointer
kk_renderer_get_context(const KkRenderer *renderer)
{
    return renderer->context;
}

gboolean
kk_renderer_has_failed(const KkRenderer *renderer)
{
    return renderer->failed;
}

void
kk_renderer_fail(KkRenderer *renderer)
{
    renderer->failed = TRUE;
}

G_GNUC_PRINTF(3, 4)
static void
fail(KkRenderer *renderer, guint offset, const char *format, ...)
{
    if (renderer->failed)
        return;
    va_list args;
    va_start(args, format);
    g_autofree char *message = g_strdup_vprintf(format, args);
    va_end(args);
    kk_error_at(renderer->diagnostics, renderer->template->source, offset, 0, "%s", message);
    renderer->failed = TRUE;
}

static gboolean
has_room(KkRenderer *renderer, gsize length)
{
    if (renderer->out->len + length <= (gsize)KK_MAX_OUTPUT_MIB * KK_MIB)
        return TRUE;
    fail(renderer, renderer->template->offset, _("the output is larger than the limit of %d MiB"),
         KK_MAX_OUTPUT_MIB);
    return FALSE;
}

static gboolean
may_repeat(KkRenderer *renderer, const KkNode *node)
{
    if (++renderer->repeats > MAX_REPEATS)
        fail(renderer, node->offset, _("loops and includes repeat more often than the limit of %d"),
             MAX_REPEATS);
    return !renderer->failed;
}

/* Most pieces are a few bytes, for which g_string_append_len() costs several times the copy. */
static inline void
append(KkRenderer *renderer, const char *text, gsize length)
{
    GString *out = renderer->out;
    if (G_LIKELY(out->len + length < out->allocated_len)) {
        memcpy(out->str + out->len, text, length);
        out->len += length;
        out->str[out->len] = '\0';
    } else if (has_room(renderer, length)) {
        g_string_append_len(out, text, (gssize)length);
    }
}

static inline void
cut_to(GString *text, gsize length)
{
    text->str[text->len = length] = '\0';
}

void
kk_write_text(KkRenderer *renderer, const char *text, gsize length)
{
    if (length == 0)
        return;
    for (const char *p = text; (p = memchr(p, '\n', length - (gsize)(p - text))); p++)
        renderer->line++;
    append(renderer, text, length);
}

static void
write_plain_text(KkRenderer *renderer, KkValue self)
{
    kk_write_text(renderer, self.data, self.n);
}

static void
write_number(KkRenderer *renderer, KkValue self)
{
    kk_append_int(renderer->out, (gint64)self.n);
}

const KkValueType KK_TEXT_TYPE = {.write = write_plain_text};
const KkValueType KK_NUMBER_TYPE = {.write = write_number};

void
kk_write_value(KkRenderer *renderer, KkValue value)
{
    if (value.type && value.type->write) {
        value.type->write(renderer, value);
    } else if (value.type && value.type->item) {
        for (gsize i = 0; i < value.n; i++) {
            append(renderer, ", ", i > 0 ? 2 : 0);
            kk_write_value(renderer, value.type->item(renderer, value, i));
        }
    }
}

static Point
get_point(const KkRenderer *renderer)
{
    return (Point){renderer->out->len, renderer->line, renderer->marks ? renderer->marks->len : 0};
}

static void
go_back(KkRenderer *renderer, Point point)
{
    cut_to(renderer->out, MIN(point.length, renderer->out->len));
    renderer->line = point.line;
    if (renderer->marks && renderer->marks->len > point.n_marks)
        g_array_set_size(renderer->marks, point.n_marks);
}

static void
add_mark(KkRenderer *renderer, KkValue tag, Point start)
{
    const GString *out = renderer->out;
    if (!renderer->marks || out->len == start.length)
        return;
    KkMark mark = {tag, start.line, renderer->line + (out->str[out->len - 1] != '\n')};
    g_array_append_val(renderer->marks, mark);
}

void
kk_write_marked(KkRenderer *renderer, KkValue value, KkValue tag)
{
    Point start = get_point(renderer);
    kk_write_value(renderer, value);
    add_mark(renderer, tag, start);
}

static KkValue
get_loop_member(KkRenderer *renderer, KkValue self, const KkName *name)
{
    const Scope *loop = self.data;
    if (name->text == renderer->first_name)
        return kk_flag(loop->index == 0);
    if (name->text == renderer->last_name)
        return kk_flag(loop->index + 1 == loop->count);
    if (name->text == renderer->index_name)
        return kk_number(loop->index);
    if (name->text == renderer->number_name)
        return kk_number(loop->index + 1);
    return name->text == renderer->count_name ? kk_number(loop->count) : kk_undefined();
}

static const KkValueType LOOP_TYPE = {.member = get_loop_member};

static KkValue
find_bare_name(KkRenderer *renderer, const KkName *name)
{
    for (const Scope *scope = renderer->scope; scope; scope = scope->outer) {
        if (scope->variable == name->text)
            return scope->value;
        if (scope->variable && name->text == renderer->loop_name)
            return kk_object(&LOOP_TYPE, scope);
        const KkValueType *type = scope->value.type;
        KkValue offered =
            type && type->offer ? type->offer(renderer, scope->value, name) : kk_undefined();
        if (offered.type)
            return offered;
    }
    return kk_undefined();
}

static inline KkValue
look_up(KkRenderer *renderer, const KkPath *path)
{
    if (path->literal)
        return kk_text(path->literal);
    KkValue value = find_bare_name(renderer, &path->names[0]);
    for (guint i = 1; i < path->n_names && value.type; i++) {
        const KkName *name = &path->names[i];
        if (value.type->item && name->text == renderer->count_name)
            value = kk_number(value.n);
        else
            value = value.type->member ? value.type->member(renderer, value, name) : kk_undefined();
    }
    return value;
}

static gboolean
is_present(KkValue value)
{
    if (value.type == &KK_TEXT_TYPE)
        return value.n > 0 && !kk_is_blank_len(value.data, value.n);
    return value.type && (!value.type->item || value.n > 0);
}

static gboolean
holds(KkRenderer *renderer, const KkNode *node)
{
    KkValue value = look_up(renderer, &node->path);
    if (!node->regex && !(value.type && value.type->may_be_blank))
        return is_present(value) != node->negated;

    g_autoptr(GError) error = NULL;
    Point start = get_point(renderer);
    kk_write_value(renderer, value);
    const char *text = renderer->out->str + start.length;
    gboolean matches = node->regex ? g_regex_match_full(node->regex, text, -1, 0, 0, NULL, &error)
                                   : !kk_is_blank(text);
    go_back(renderer, start);
    if (error)
        fail(renderer, node->offset, _("the regular expression failed: %s"), error->message);
    return matches != node->negated;
}

static void
apply_filters(KkRenderer *renderer, const KkPath *path, Point start)
{
    for (guint i = 0; i < path->n_filters; i++) {
        GString *filtered = g_string_truncate(renderer->filtered, 0);
        path->filters[i]->apply(path->filters[i], filtered, renderer->out->str + start.length,
                                renderer->out->len - start.length);
        go_back(renderer, start);
        kk_write_text(renderer, filtered->str, filtered->len);
    }
}

/* Gives each later line that is not empty the indentation of the node's line. The last one is not
 * empty if the template's text goes on there. */
static void
indent_later_lines(KkRenderer *renderer, const KkNode *node, Point start)
{
    GString *out = renderer->out;
    if (!has_room(renderer, (gsize)(renderer->line - start.line) * node->length))
        return;
    GString *lines = g_string_truncate(renderer->filtered, 0);
    g_string_append_len(lines, out->str + start.length, (gssize)(out->len - start.length));
    g_string_truncate(out, start.length);

    /* A value that starts with an empty line leaves no indentation behind on it. */
    const char *line = lines->str;
    while (*line == '\n' && out->len > renderer->line_start &&
           strchr(" \t", out->str[out->len - 1]))
        g_string_truncate(out, out->len - 1);
    gboolean text_follows = node->next && node->next->kind == KK_NODE_TEXT;
    for (const char *end = NULL; (end = strchr(line, '\n')); line = end + 1) {
        append(renderer, line, (gsize)(end + 1 - line));
        if (end[1] == '\0' ? text_follows : end[1] != '\n')
            append(renderer, node->text, node->length);
    }
    append(renderer, line, strlen(line));
}

static void
render_insertion(KkRenderer *renderer, const KkNode *node)
{
    Point start = get_point(renderer);
    if (node->kind == KK_NODE_VALUE) {
        /* A value's own templates count their includes afresh, or calls could not nest deeply. */
        guint include_depth = renderer->include_depth;
        renderer->include_depth = 0;
        kk_write_value(renderer, look_up(renderer, &node->path));
        renderer->include_depth = include_depth;
        apply_filters(renderer, &node->path, start);
    } else if (renderer->include_depth == KK_MAX_TEMPLATE_DEPTH) {
        fail(renderer, node->offset, _("includes are nested deeper than the limit of %d"),
             KK_MAX_TEMPLATE_DEPTH);
    } else if (may_repeat(renderer, node)) {
        renderer->include_depth++;
        kk_write_template(renderer, node->included, kk_undefined());
        renderer->include_depth--;
    }
    if (renderer->line > start.line && node->length > 0)
        indent_later_lines(renderer, node, start);
}

/* These return FALSE once the template's output has ended. */
static gboolean render_nodes(KkRenderer *renderer, const KkNode *node);

static void
render_line(KkRenderer *renderer, const KkNode *node)
{
    Point start = get_point(renderer);
    gsize outer_start = renderer->line_start;
    renderer->line_start = start.length;
    render_nodes(renderer, node->body);
    renderer->line_start = outer_start;
    const char *p = renderer->out->str + start.length;
    while (g_ascii_isspace(*p))
        p++;
    if (g_ascii_isgraph(*p) || !kk_is_blank(p)) {
        append(renderer, "\n", node->n_line_ends);
        renderer->line += node->n_line_ends;
    } else {
        go_back(renderer, start);
    }
}

static gboolean
render_loop(KkRenderer *renderer, const KkNode *node)
{
    KkValue list = look_up(renderer, &node->path);
    if (!is_present(list))
        return render_nodes(renderer, node->otherwise);
    if (!list.type->item) {
        fail(renderer, node->offset, _("'%s' is not a list"),
             node->path.names[node->path.n_names - 1].text);
        return FALSE;
    }

    Scope scope = {.outer = renderer->scope, .variable = node->variable, .count = list.n};
    gboolean goes_on = TRUE;
    renderer->scope = &scope;
    for (; scope.index < list.n && goes_on && may_repeat(renderer, node); scope.index++) {
        Point start = get_point(renderer);
        scope.value = list.type->item(renderer, list, scope.index);
        goes_on = render_nodes(renderer, node->body);
        if (scope.value.type->marked)
            add_mark(renderer, scope.value, start);
    }
    renderer->scope = scope.outer;
    return goes_on && !node->ends_template;
}

static gboolean
render_nodes(KkRenderer *renderer, const KkNode *node)
{
    gboolean goes_on = TRUE;
    for (; node && goes_on && !renderer->failed; node = node->next) {
        switch (node->kind) {
        case KK_NODE_TEXT:
            append(renderer, node->text, node->length);
            renderer->line += node->n_line_ends;
            break;
        case KK_NODE_LINE:
            render_line(renderer, node);
            break;
        case KK_NODE_VALUE:
        case KK_NODE_INCLUDE:
            render_insertion(renderer, node);
            break;
        case KK_NODE_IF:
            goes_on = holds(renderer, node)
                          ? render_nodes(renderer, node->body) && !node->ends_template
                          : render_nodes(renderer, node->otherwise);
            break;
        case KK_NODE_LOOP:
            goes_on = render_loop(renderer, node);
            break;
        }
    }
    return goes_on;
}

static void
render_template(KkRenderer *renderer, const KkTemplate *template, KkValue subject)
{
    const KkTemplate *outer = renderer->template;
    Scope scope = {.outer = renderer->scope, .value = subject};
    renderer->template = template;
    if (subject.type)
        renderer->scope = &scope;
    renderer->nesting += TEMPLATE_NESTING + template->depth;
    if (renderer->nesting > MAX_NESTING)
        fail(renderer, template->offset,
             _("this template uses a value that is written with the template itself"));
    render_nodes(renderer, template->nodes);
    renderer->nesting -= TEMPLATE_NESTING + template->depth;
    renderer->scope = scope.outer;
    renderer->template = outer;
}

void
kk_write_template(KkRenderer *renderer, const KkTemplate *template, KkValue subject)
{
    GString *out = renderer->out;
    gsize start = out->len;
    render_template(renderer, template, subject);
    if (template->name && out->len > start && out->str[out->len - 1] == '\n') {
        cut_to(out, out->len - 1);
        renderer->line--;
    }
}

static void
render_into(KkRenderer *renderer, GString *out, GArray *marks, const KkTemplate *template,
            KkValue subject)
{
    g_return_if_fail(renderer->out == NULL);

    renderer->out = out;
    renderer->marks = marks;
    renderer->line = renderer->repeats = 0;
    render_template(renderer, template, subject);
    renderer->template = template;
    has_room(renderer, 0);
    renderer->out = NULL;
    renderer->marks = NULL;
}

GString *
kk_render(KkRenderer *renderer, const KkTemplate *template, GArray *marks)
{
    g_autoptr(GString) out = g_string_new(NULL);
    render_into(renderer, out, marks, template, kk_undefined());
    return renderer->failed ? NULL : g_steal_pointer(&out);
}

const char *
kk_render_text(KkRenderer *renderer, const KkTemplate *template, KkValue subject)
{
    render_into(renderer, g_string_truncate(renderer->short_text, 0), NULL, template, subject);
    return renderer->short_text->str;
}
