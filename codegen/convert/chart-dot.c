/* A chart in Graphviz's language, in the colours of the editor's light theme. */
#include "base/text.h"
#include "convert/chart-formats.h"
#include "convert/chart.h"

enum {
    /* Graphviz wraps no text by itself. */
    WRAP_COLUMNS = 36,
    MAX_WORD_COLUMNS = 80,
};

static const char DEFAULTS[] =
    "    graph [fontname=Helvetica, fontsize=13, fontcolor=\"#524472\", labeljust=l, pad=0.2,\n"
    "           nodesep=0.35, ranksep=0.35, newrank=true,\n"
    "           style=\"rounded,filled\", color=\"#c9bce3\", fillcolor=\"#f7f4fc\"];\n"
    "    node [fontname=Helvetica, fontsize=12, fontcolor=\"#24252b\", margin=\"0.16,0.07\",\n"
    "          height=0.4, shape=box, style=\"rounded,filled\", color=\"#9aa3b8\",\n"
    "          fillcolor=\"#e9edf4\"];\n"
    "    edge [fontname=Helvetica, fontsize=10, fontcolor=\"#45474f\", color=\"#767b8b\",\n"
    "          arrowsize=0.7];\n";

static const char *const BOX_STYLES[] = {
    [KK_BOX_STATE] = "",
    [KK_BOX_RETURN] = ", color=\"#138ca3\", fillcolor=\"#cde9ee\"",
    [KK_BOX_END] = ", peripheries=2, color=\"#45474f\"",
    [KK_BOX_MISSING] = ", style=\"rounded,dashed\", color=\"#d41c28\", fontcolor=\"#d41c28\"",
};

static const char *const EDGE_STYLES[KK_N_EDGE_KINDS] = {
    [KK_EDGE_NOWAIT] = "color=\"#27915f\", arrowhead=normalnormal",
    [KK_EDGE_INTERRUPT] = "color=\"#dd6410\", fontcolor=\"#b84a00\", style=dashed",
    [KK_EDGE_PAUSE] = "color=\"#9a4fbd\", fontcolor=\"#8b3fb0\", style=dashed",
    [KK_EDGE_CALL] = "color=\"#138ca3\", fontcolor=\"#0e7083\", penwidth=1.6",
    [KK_EDGE_BASE] = "style=dotted, penwidth=1.5, arrowhead=empty, arrowsize=1",
};

static gboolean
can_break_before(const char *at)
{
    gunichar c = g_utf8_get_char(at);
    if (c == ' ')
        return at[-1] != ' ';
    /* Japanese has no spaces, and starts no line with punctuation or a small kana. */
    GUnicodeBreakType type = g_unichar_break_type(c);
    return type == G_UNICODE_BREAK_IDEOGRAPHIC &&
           g_unichar_break_type(g_utf8_get_char(g_utf8_prev_char(at))) !=
               G_UNICODE_BREAK_OPEN_PUNCTUATION;
}

static const char *
find_line_end(const char *line)
{
    const char *last_break = NULL;
    const char *at = line;
    for (int columns = 0; *at && *at != '\n'; at = g_utf8_next_char(at)) {
        if (at > line && can_break_before(at))
            last_break = at;
        columns += g_unichar_iswide(g_utf8_get_char(at)) ? 2 : 1;
        if (last_break && columns > WRAP_COLUMNS)
            return last_break;
        if (columns > MAX_WORD_COLUMNS)
            break;
    }
    return at;
}

/* For an HTML-like label, in which Graphviz still expands \N and the like. */
static void
append_text(GString *out, const char *text)
{
    while (*text) {
        /* Graphviz loses a line that is only brackets, and then refuses the label. */
        for (; *text == ']'; text++)
            g_string_append(out, "&#93;");
        for (const char *end = find_line_end(text); text < end; text++) {
            if (*text == '&')
                g_string_append(out, "&amp;");
            else if (*text == '<' || *text == '>')
                g_string_append(out, *text == '<' ? "&lt;" : "&gt;");
            else if (*text == '\\')
                g_string_append(out, "\\\\");
            else
                g_string_append_c(out, *text);
        }
        text += strspn(text, " \n");
        if (*text)
            g_string_append(out, "<br/>");
    }
}

static gboolean
is_dark(const char *color)
{
    guint64 rgb = g_ascii_strtoull(color + 1, NULL, 16);
    return 299 * (rgb >> 16) + 587 * (rgb >> 8 & 0xff) + 114 * (rgb & 0xff) < 128 * 1000;
}

static void
write_state(GString *out, const KkBox *box)
{
    g_string_append_printf(out, "%s [label=<<b>", box->id);
    append_text(out, box->title);
    g_string_append(out, "</b>");
    if (*box->details) {
        g_string_append(out, "<br/><font point-size=\"10\">");
        append_text(out, box->details);
        g_string_append(out, "</font>");
    }
    g_string_append_printf(out, ">%s", BOX_STYLES[box->kind]);
    if (box->color)
        g_string_append_printf(out, ", fillcolor=\"%s\"%s", box->color,
                               is_dark(box->color) ? ", fontcolor=white" : "");
    g_string_append(out, "];\n");
}

static void
write_boxes(GString *out, const GPtrArray *boxes, int indent)
{
    for (guint i = 0; i < boxes->len; i++) {
        const KkBox *box = boxes->pdata[i];
        g_string_append_printf(out, "%*s", indent, "");
        if (box->kind != KK_BOX_GROUP) {
            write_state(out, box);
            continue;
        }
        g_string_append_printf(out, "subgraph cluster_%s {\n%*slabel=<<b>", box->id, indent + 4,
                               "");
        append_text(out, box->title);
        g_string_append(out, "</b>>;\n");
        write_boxes(out, box->members, indent + 4);
        g_string_append_printf(out, "%*s}\n", indent, "");
    }
}

static void
write_edge(GString *out, const KkEdge *edge)
{
    const char *style = EDGE_STYLES[edge->kind];
    g_string_append_printf(out, "    %s -> %s", edge->from->id, edge->to->id);
    if (*edge->text) {
        /* The table keeps the words off the line. */
        g_string_append(out, " [label=<<table border=\"0\"><tr><td>");
        append_text(out, edge->text);
        g_string_append_printf(out, "</td></tr></table>>%s%s]", style ? ", " : "",
                               style ? style : "");
    } else if (style) {
        g_string_append_printf(out, " [%s]", style);
    }
    g_string_append(out, ";\n");
}

GString *
kk_dot_write(const KkMachine *machine, const char *path G_GNUC_UNUSED,
             const KkConvertOptions *options G_GNUC_UNUSED,
             KkDiagnostics *diagnostics G_GNUC_UNUSED)
{
    g_autoptr(KkChart) chart = kk_chart_new(machine);
    const char *name = kk_element_get(machine->root, KK_ATTR_NAME);
    GString *out = g_string_new(NULL);
    g_string_append_printf(out, "// Written by karakuri export.\ndigraph \"%s\" {\n%s\n",
                           name && kk_is_name(name) ? name : "machine", DEFAULTS);
    if (chart->start)
        g_string_append(out, "    start [shape=point, width=0.16, height=0.16, color=\"#1f8657\", "
                             "fillcolor=\"#1f8657\"];\n");
    write_boxes(out, chart->top, 4);
    g_string_append_c(out, '\n');
    if (chart->start)
        g_string_append_printf(out, "    start -> %s [color=\"#1f8657\"];\n", chart->start->id);
    for (guint i = 0; i < chart->edges->len; i++)
        write_edge(out, &g_array_index(chart->edges, KkEdge, i));
    return g_string_append(out, "}\n");
}
