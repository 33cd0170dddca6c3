/* A chart as a Mermaid state diagram. It sets no colours, so that it follows the page's theme. */
#include "convert/chart-formats.h"
#include "convert/chart.h"
#include "model/place.h"

enum {
    /* Mermaid's default `maxTextSize`, which a diagram cannot raise for itself. */
    MAX_DRAWN_CHARS = 50000
};

static gboolean
follows(const char *line, const char *at, const char *word)
{
    gsize length = strlen(word);
    return (gsize)(at - line) >= length && g_ascii_strncasecmp(at - length, word, length) == 0;
}

/* Whether the character @at means nothing to Mermaid's grammar, nor to the Markdown, HTML and KaTeX
 * that a label then goes through. The commonest are judged in context, to keep the file readable.
 */
static gboolean
is_plain(const char *line, const char *at)
{
    gunichar c = g_utf8_get_char(at);
    switch (c) {
    case ' ': /* "direction LR" is a statement wherever it stands */
        return !follows(line, at, "direction");
    case '_':
        return at > line && g_ascii_isalnum(at[-1]) && g_ascii_isalnum(at[1]);
    case '-':
    case '+':
    case '=':
        return at > line;
    case '.':
    case ')': /* a numbered list, or a link */
        return line + strspn(line, "0123456789") != at && !follows(line, at, "www");
    case '[': /* [[fork]] */
        return at[1] != '[';
    case ']': /* a link */
        return at[1] != '(';
    default:
        return c < 0x80 ? g_ascii_isalnum(*at) || strchr("(,'/?!", *at) : !g_unichar_isspace(c);
    }
}

static void
append_entity(GString *out, gunichar c)
{
    static const char *const NAMES[] = {['"'] = "quot", ['&'] = "amp", ['<'] = "lt", ['>'] = "gt"};
    if (c < G_N_ELEMENTS(NAMES) && NAMES[c])
        g_string_append_printf(out, "#%s;", NAMES[c]);
    else
        g_string_append_printf(out, "#%u;", c);
}

static void
append_text(GString *out, const char *text)
{
    const char *line = text;
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        if (*at == '\n') {
            g_string_append(out, "<br>");
            line = at + 1;
        } else if (*at == ' ' && follows(line, at, " ")) {
            g_string_append(out, "#nbsp;");
        } else if (is_plain(line, at)) {
            g_string_append_unichar(out, g_utf8_get_char(at));
        } else {
            append_entity(out, g_utf8_get_char(at));
        }
    }
}

static void
end_statement(GString *out, const char *text)
{
    if (*text)
        append_text(g_string_append(out, " : "), text);
    g_string_append_c(out, '\n');
}

static void
write_boxes(GString *out, const GPtrArray *boxes, int indent)
{
    for (guint i = 0; i < boxes->len; i++) {
        const KkBox *box = boxes->pdata[i];
        gboolean is_group = box->kind == KK_BOX_GROUP;
        g_string_append_printf(out, "%*sstate \"", indent, "");
        append_text(out, box->title);
        g_string_append_printf(out, "\" as %s%s\n", box->id, is_group ? " {" : "");
        if (is_group) {
            write_boxes(out, box->members, indent + 4);
            g_string_append_printf(out, "%*s}\n", indent, "");
        } else if (*box->details) {
            g_string_append_printf(out, "%*s%s", indent, "", box->id);
            end_statement(out, box->details);
        }
    }
}

static void
write_edges(GString *out, const KkChart *chart)
{
    if (chart->start)
        g_string_append_printf(out, "    [*] --> %s\n", chart->start->id);
    for (guint i = 0; i < chart->edges->len; i++) {
        const KkEdge *edge = &g_array_index(chart->edges, KkEdge, i);
        g_string_append_printf(out, "    %s --> %s", edge->from->id, edge->to->id);
        end_statement(out, edge->text);
    }
    for (guint i = 0; i < chart->boxes->len; i++) {
        const KkBox *box = chart->boxes->pdata[i];
        if (box->kind == KK_BOX_END)
            g_string_append_printf(out, "    %s --> [*]\n", box->id);
    }
}

static void
warn_of_size(const KkMachine *machine, KkDiagnostics *diagnostics)
{
    KkReporter reporter = {.machine = machine, .diagnostics = diagnostics};
    kk_report_warning(&reporter, "large-diagram", kk_place_of(machine->root, KK_ATTR_NAME),
                      _("the diagram is over the %d characters that Mermaid draws by default; "
                        "raise its 'maxTextSize', or export to Graphviz"),
                      MAX_DRAWN_CHARS);
}

GString *
kk_mermaid_write(const KkMachine *machine, const char *path G_GNUC_UNUSED,
                 const KkConvertOptions *options G_GNUC_UNUSED, KkDiagnostics *diagnostics)
{
    g_autoptr(KkChart) chart = kk_chart_new(machine);
    GString *out = g_string_new("stateDiagram-v2\n    %% Written by karakuri export.\n");
    write_boxes(out, chart->top, 4);
    g_string_append_c(out, '\n');
    write_edges(out, chart);
    if (g_utf8_strlen(out->str, -1) > MAX_DRAWN_CHARS)
        warn_of_size(machine, diagnostics);
    return out;
}
