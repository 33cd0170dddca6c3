#include "convert/chart.h"

#include "base/text.h"
#include "check/program.h"
#include "model/layout.h"

enum {
    /* Far more than a reader wants in a box. Graphviz fails on a huge one. */
    MAX_TEXT_CHARS = 1000,
    MAX_ID_CHARS = 100,
    /* Deeper groups are left out, which bounds the recursion here and in the other tools. */
    MAX_GROUP_DEPTH = 16,
};

typedef struct {
    KkChart *chart;
    const KkProgram *program;
    const KkLayoutIndex *layout;
    GHashTable *ids;
    GHashTable *box_by_element;
    GHashTable *missing_by_name;
} Builder;

static gboolean
is_gap(gunichar c)
{
    return g_unichar_isspace(c) || kk_is_unprintable(c);
}

/* Appends the user's @text without the white space around its lines. */
static void
append_tidily(GString *out, const char *text)
{
    gsize start = out->len;
    gsize kept = start;
    gboolean in_line = FALSE;
    for (int count = 0; *text && count < MAX_TEXT_CHARS; text = g_utf8_next_char(text)) {
        gunichar c = g_utf8_get_char(text);
        if (c == '\n') {
            in_line = FALSE;
            g_string_truncate(out, kept);
        } else if (!is_gap(c)) {
            if (!in_line && kept > start)
                g_string_append_c(out, '\n');
            in_line = TRUE;
            kept = g_string_append_unichar(out, c)->len;
        } else if (in_line) {
            g_string_append_unichar(out, kk_is_unprintable(c) ? ' ' : c);
        }
        count += in_line;
    }
    g_string_truncate(out, kept);
    if (!kk_is_blank(text))
        g_string_append(out, "…");
}

/* Adds a line, or several, unless @text shows nothing. */
static void
add_lines(GString *out, const char *before, const char *text, const char *after)
{
    g_autoptr(GString) tidy = g_string_new(NULL);
    append_tidily(tidy, text ? text : "");
    if (tidy->len > 0)
        g_string_append_printf(out, "%s%s%s%s", out->len > 0 ? "\n" : "", before, tidy->str, after);
}

static void
add_line(GString *out, const char *text)
{
    add_lines(out, "", text, "");
}

/* Made from the name where it can be, so that an edit changes few lines of the export. */
static char *
claim_id(Builder *builder, const char *prefix, const char *name)
{
    gboolean fits = name && kk_is_name(name) && g_utf8_strlen(name, -1) <= MAX_ID_CHARS;
    char *id = fits ? g_strconcat(prefix, "_", name, NULL) : NULL;
    if (!id || g_hash_table_contains(builder->ids, id)) {
        g_free(id);
        id = g_strdup_printf("%s%u", prefix, builder->chart->boxes->len);
    }
    g_hash_table_add(builder->ids, id);
    return id;
}

static KkBox *
add_box(Builder *builder, GPtrArray *level, KkBoxKind kind, const char *name, const char *label)
{
    KkBox *box = g_new0(KkBox, 1);
    box->kind = kind;
    box->id = claim_id(builder, kind == KK_BOX_GROUP ? "g" : "s", name);
    GString *title = g_string_new(NULL);
    const char *choices[] = {label, name, "(no name)"};
    for (gsize i = 0; i < G_N_ELEMENTS(choices) && title->len == 0; i++)
        add_line(title, choices[i]);
    box->title = g_string_free(title, FALSE);
    g_ptr_array_add(builder->chart->boxes, box);
    g_ptr_array_add(level, box);
    return box;
}

static void
free_box(gpointer data)
{
    KkBox *box = data;
    g_free(box->id);
    g_free(box->title);
    g_free(box->details);
    g_clear_pointer(&box->members, g_ptr_array_unref);
    g_free(box);
}

static const char *
get_color(const KkElement *holder)
{
    const char *color = holder ? kk_element_get(holder, KK_ATTR_COLOR) : NULL;
    return kk_attribute_is_well_formed(KK_ATTR_COLOR, color) ? color : NULL;
}

/* The list that @state belongs in. A group gets its box with its first state. */
static GPtrArray *
open_groups_around(Builder *builder, const KkElement *state)
{
    g_autoptr(GPtrArray) groups = g_ptr_array_new();
    for (KkElement *group = kk_layout_index_get_group(builder->layout, state); group;
         group = kk_layout_index_get_group(builder->layout, group))
        g_ptr_array_add(groups, group);

    GPtrArray *level = builder->chart->top;
    for (guint depth = 1; depth <= MIN(groups->len, MAX_GROUP_DEPTH); depth++) {
        KkElement *group = groups->pdata[groups->len - depth];
        KkBox *box = g_hash_table_lookup(builder->box_by_element, group);
        if (!box) {
            box = add_box(builder, level, KK_BOX_GROUP, kk_element_get(group, KK_ATTR_NAME), NULL);
            box->details = g_strdup("");
            box->members = g_ptr_array_new();
            g_hash_table_insert(builder->box_by_element, group, box);
        }
        level = box->members;
    }
    return level;
}

/* Its own, even a faulty one, or else the one that it inherits. */
static const char *
get_wait(const KkState *state)
{
    const char *own = kk_element_get_child_text(state->element, KK_TAG_WAIT);
    const KkCode *inherited = state->cells[KK_CELL_WAIT];
    return own || !inherited ? own : inherited->text;
}

static void
add_state(Builder *builder, const KkState *state)
{
    static const KkBoxKind KINDS[] = {[KK_STATE_PLAIN] = KK_BOX_STATE,
                                      [KK_STATE_RETURN] = KK_BOX_RETURN,
                                      [KK_STATE_END] = KK_BOX_END};
    const KkElement *element = state->element;
    KkBox *box = add_box(builder, open_groups_around(builder, element), KINDS[state->kind],
                         state->name, kk_element_get(element, KK_ATTR_LABEL));
    box->color = get_color(kk_layout_index_find(builder->layout, element, KK_TAG_NODE));
    g_hash_table_insert(builder->box_by_element, (gpointer)element, box);

    GString *details = g_string_new(NULL);
    add_line(details, state->name);
    if (g_str_equal(details->str, box->title))
        g_string_truncate(details, 0);
    add_lines(details, "wait [", get_wait(state), "]");
    if (state->kind == KK_STATE_RETURN)
        add_line(details, "«return»");
    box->details = g_string_free(details, FALSE);
}

static const KkBox *
find_target(Builder *builder, const char *name)
{
    const KkState *state = kk_program_find_state(builder->program, name);
    if (state)
        return g_hash_table_lookup(builder->box_by_element, state->element);
    name = name ? name : "";
    KkBox *box = g_hash_table_lookup(builder->missing_by_name, name);
    if (!box) {
        box = add_box(builder, builder->chart->top, KK_BOX_MISSING, name, NULL);
        box->details = g_strdup("«missing»");
        g_hash_table_insert(builder->missing_by_name, (gpointer)name, box);
    }
    return box;
}

static void
add_edge(Builder *builder, const KkState *state, KkEdgeKind kind, const char *target,
         const char *text)
{
    KkEdge edge = {.kind = kind,
                   .from = g_hash_table_lookup(builder->box_by_element, state->element),
                   .to = find_target(builder, target),
                   .text = g_strdup(text)};
    g_array_append_val(builder->chart->edges, edge);
}

static void
clear_edge(gpointer edge)
{
    g_free(((KkEdge *)edge)->text);
}

static KkEdgeKind
classify(const KkElement *arrow)
{
    if (arrow->tag == KK_TAG_BRANCH)
        return kk_element_get_flag(arrow, KK_ATTR_NOWAIT) ? KK_EDGE_NOWAIT : KK_EDGE_BRANCH;
    return kk_element_get(arrow, KK_ATTR_CALL) ? KK_EDGE_PAUSE : KK_EDGE_INTERRUPT;
}

/* In UML's notation. @rank is the arrow's turn to be tried, or 0 to leave that out. */
static char *
dup_arrow_text(const KkElement *arrow, guint rank, gboolean is_fallback)
{
    static const char *const MARKS[KK_N_EDGE_KINDS] = {
        [KK_EDGE_INTERRUPT] = "«interrupt»", [KK_EDGE_PAUSE] = "«pause»"};
    GString *text = g_string_new(NULL);
    add_line(text, MARKS[classify(arrow)]);
    add_line(text, kk_element_get(arrow, KK_ATTR_LABEL));
    g_autofree char *opening = rank > 0 ? g_strdup_printf("(%u) [", rank) : g_strdup("[");
    add_lines(text, opening, arrow->text, "]");
    if (is_fallback)
        add_line(text, "[else]");
    add_lines(text, "/ ", kk_element_get(arrow, KK_ATTR_DO), "");
    return g_string_free(text, FALSE);
}

static void
add_arrows(Builder *builder, const KkState *state, KkTag tag)
{
    guint n_conditions = 0;
    KK_FOR_TAGGED (arrow, state->element, tag)
        n_conditions += !kk_is_blank(arrow->text);

    guint rank = 0;
    KK_FOR_TAGGED (arrow, state->element, tag) {
        KkEdgeKind kind = classify(arrow);
        gboolean is_fallback = ++rank > 1 && tag == KK_TAG_BRANCH && kk_is_blank(arrow->text);
        g_autofree char *text = dup_arrow_text(arrow, n_conditions > 1 ? rank : 0, is_fallback);
        add_edge(builder, state, kind,
                 kk_element_get(arrow, kind == KK_EDGE_PAUSE ? KK_ATTR_CALL : KK_ATTR_TO), text);
    }
}

static void
add_edges(Builder *builder, const KkState *state)
{
    const char *callee = kk_element_get(state->element, KK_ATTR_CALL);
    const char *base = kk_element_get(state->element, KK_ATTR_BASE);
    if (callee)
        add_edge(builder, state, KK_EDGE_CALL, callee,
                 get_wait(state) ? "«call in a loop»" : "«call»");
    add_arrows(builder, state, KK_TAG_BRANCH);
    add_arrows(builder, state, KK_TAG_INTERRUPT);
    if (base)
        add_edge(builder, state, KK_EDGE_BASE, base, "«base»");
}

KkChart *
kk_chart_new(const KkMachine *machine)
{
    KkChart *chart = g_new0(KkChart, 1);
    chart->top = g_ptr_array_new();
    chart->boxes = g_ptr_array_new_with_free_func(free_box);
    chart->edges = g_array_new(FALSE, FALSE, sizeof(KkEdge));
    g_array_set_clear_func(chart->edges, clear_edge);

    g_autoptr(KkDiagnostics) ignored = kk_diagnostics_new();
    g_autoptr(KkProgram) program = kk_program_check(machine, ignored);
    g_autoptr(KkLayoutIndex) layout = kk_layout_index_new(machine);
    g_autoptr(GHashTable) ids = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) box_by_element = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) missing_by_name = g_hash_table_new(g_str_hash, g_str_equal);
    Builder builder = {chart, program, layout, ids, box_by_element, missing_by_name};

    for (guint i = 0; i < program->n_states; i++)
        add_state(&builder, &program->states[i]);
    const char *start = kk_element_get(machine->root, KK_ATTR_START);
    chart->start = !kk_is_blank(start) ? find_target(&builder, start) : NULL;
    for (guint i = 0; i < program->n_states; i++)
        add_edges(&builder, &program->states[i]);
    return chart;
}

void
kk_chart_free(KkChart *chart)
{
    g_array_unref(chart->edges);
    g_ptr_array_unref(chart->boxes);
    g_ptr_array_unref(chart->top);
    g_free(chart);
}
