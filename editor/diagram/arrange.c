/* Graphviz can be neither shared between threads nor interrupted, so it runs in a child process:
 * see render/dot.h. Where it is too slow or fails, the linear layout of flow.h takes its place. */
#include "diagram/arrange.h"

#include "base/paths.h"
#include "diagram/flow.h"

#include <signal.h>

#define POINTS_PER_INCH 72

enum {
    MAX_DOT_BOXES = 600,
    MAX_DOT_EDGES = 1500,
    DOT_SECONDS = 15,
};

typedef struct {
    KkFlow *flow;   /* NULL if there is nothing to arrange */
    KkPoint origin; /* the top left of where the items were */
    GArray *others; /* the KkRects of the items that stay */
    GSubprocess *dot;
    GSource *timeout;
    gboolean is_laid_out;
} Job;

static void
free_job(gpointer data)
{
    Job *job = data;
    g_clear_pointer(&job->flow, kk_flow_free);
    g_clear_object(&job->dot);
    g_array_unref(job->others);
    g_free(job);
}

static Job *
new_job(KkDiagram *diagram, const GPtrArray *elements)
{
    g_autoptr(GHashTable) chosen = g_hash_table_new(NULL, NULL);
    for (guint i = 0; elements && i < elements->len; i++)
        g_hash_table_add(chosen, elements->pdata[i]);

    Job *job = g_new0(Job, 1);
    job->origin = (KkPoint){INFINITY, INFINITY};
    job->others = g_array_new(FALSE, FALSE, sizeof(KkRect));
    g_autoptr(GPtrArray) items = g_ptr_array_new();
    for (guint i = 0; i < diagram->n_items; i++) {
        KkItem *item = &diagram->items[i];
        if (elements && !g_hash_table_contains(chosen, item->element)) {
            g_array_append_val(job->others, item->spot.rect);
            continue;
        }
        g_ptr_array_add(items, item);
        job->origin.x = MIN(job->origin.x, kk_snap(item->spot.rect.x));
        job->origin.y = MIN(job->origin.y, kk_snap(item->spot.rect.y));
    }
    job->flow = items->len > 0 ? kk_flow_new(items) : NULL;
    return job;
}

/* States of different widths get columns of the same one, so that their left sides line up. */
static int
get_column_width(const KkFlowBox *box)
{
    return (int)ceil(MAX(box->rect.width, KK_NODE_WIDTH));
}

static void
append_inches(GString *dot, const char *name, double points)
{
    char number[G_ASCII_DTOSTR_BUF_SIZE];
    g_string_append_printf(
        dot, " %s=%s", name,
        g_ascii_formatd(number, sizeof number, "%.4f", points / POINTS_PER_INCH));
}

/* Nodes are known by their indices, so none of the user's text reaches Graphviz. */
static GBytes *
write_dot(const KkFlow *flow)
{
    GString *dot = g_string_new("digraph { graph [rankdir=LR splines=none");
    append_inches(dot, "ranksep", KK_COLUMN_GAP + KK_GRID_STEP);
    append_inches(dot, "nodesep", KK_BOX_GAP + KK_GRID_STEP);
    g_string_append(dot, "] node [shape=box fixedsize=true label=\"\"]\n");
    /* Graphviz breaks cycles by a search from the first node. */
    g_string_append_printf(dot, "%u\n", flow->start);
    for (guint i = 0; i < flow->n_boxes; i++) {
        g_string_append_printf(dot, "%u [", i);
        append_inches(dot, "width", get_column_width(&flow->boxes[i]));
        append_inches(dot, "height", flow->boxes[i].rect.height);
        g_string_append(dot, "]\n");
    }
    for (guint i = 0; i < flow->n_boxes; i++)
        for (guint edge = 0; edge < flow->boxes[i].n_edges; edge++)
            g_string_append_printf(dot, "%u -> %u\n", i,
                                   kk_flow_get_target(flow, &flow->boxes[i], edge));
    g_string_append(dot, "}\n");
    return g_string_free_to_bytes(dot);
}

static gboolean
read_centres(KkFlow *flow, GBytes *output)
{
    gsize length = 0;
    const char *data = g_bytes_get_data(output, &length);
    g_autofree char *text = g_strndup(length > 0 ? data : "", length);
    char *at = text;
    for (guint i = 0; i < flow->n_boxes; i++) {
        guint64 index = g_ascii_strtoull(at, &at, 10);
        double x = g_ascii_strtod(at, &at);
        double y = g_ascii_strtod(at, &at);
        if (index >= flow->n_boxes || *at++ != '\n')
            return FALSE;
        KkFlowBox *box = &flow->boxes[index];
        box->rect.x = kk_snap(x - get_column_width(box) / 2.0);
        box->rect.y = kk_snap(-y - box->rect.height / 2);
    }
    return TRUE;
}

static int
compare_tops(gconstpointer a, gconstpointer b)
{
    double first = ((const KkRect *)a)->y;
    double second = ((const KkRect *)b)->y;
    return (first > second) - (first < second);
}

/* Where the items were, or as far below that as it takes to clear the others. */
static KkPoint
find_room(Job *job, KkRect block)
{
    block.x = job->origin.x;
    block.y = job->origin.y;
    g_array_sort(job->others, compare_tops);
    for (guint i = 0; i < job->others->len; i++) {
        KkRect other = g_array_index(job->others, KkRect, i);
        if (kk_rect_overlaps(kk_rect_grow(other, KK_GRID_STEP), block))
            block.y = kk_snap_up(kk_rect_bottom(other) + KK_BOX_GAP);
    }
    return (KkPoint){block.x, block.y};
}

static void
finish_in_thread(GTask *task, gpointer source G_GNUC_UNUSED, gpointer data,
                 GCancellable *cancellable G_GNUC_UNUSED)
{
    Job *job = data;
    KkFlow *flow = job->flow;
    GArray *arranged = g_array_new(FALSE, FALSE, sizeof(KkArrangedItem));
    if (flow) {
        if (!job->is_laid_out)
            kk_flow_lay_out(flow);
        KkRect block = flow->boxes[0].rect;
        for (guint i = 1; i < flow->n_boxes; i++)
            block = kk_rect_join(block, flow->boxes[i].rect);
        KkPoint corner = find_room(job, block);
        for (guint i = 0; i < flow->n_boxes; i++) {
            const KkFlowBox *box = &flow->boxes[i];
            KkArrangedItem item = {
                box->element, {corner.x + box->rect.x - block.x, corner.y + box->rect.y - block.y}};
            g_array_append_val(arranged, item);
        }
    }
    g_task_return_pointer(task, arranged, (GDestroyNotify)g_array_unref);
}

static void
on_dot_done(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(GTask) task = data;
    Job *job = g_task_get_task_data(task);
    g_source_destroy(job->timeout);
    g_clear_pointer(&job->timeout, g_source_unref);
    g_autoptr(GBytes) output = NULL;
    if (g_subprocess_communicate_finish(G_SUBPROCESS(source), result, &output, NULL, NULL))
        job->is_laid_out = read_centres(job->flow, output);
    else
        g_subprocess_force_exit(job->dot);
    if (!g_task_return_error_if_cancelled(task))
        g_task_run_in_thread(task, finish_in_thread);
}

static gboolean
give_up_on_dot(gpointer dot)
{
    g_subprocess_force_exit(dot);
    return G_SOURCE_REMOVE;
}

/* Besides being slow with many, Graphviz puts boxes that nothing joins in one tall column. */
static gboolean
suits_dot(const KkFlow *flow)
{
    return flow->n_boxes <= MAX_DOT_BOXES && flow->edges->len > 0 &&
           flow->edges->len <= MAX_DOT_EDGES;
}

static GSubprocess *
start_dot(void)
{
    /* A child that ends before it has read the graph must not take the editor with it. */
    (void)signal(SIGPIPE, SIG_IGN);
    g_autofree char *beside = g_build_filename(kk_program_dir(), KK_RENDER_PROGRAM, NULL);
    const char *program =
        g_file_test(beside, G_FILE_TEST_IS_EXECUTABLE) ? beside : KK_RENDER_PROGRAM;
    return g_subprocess_new(G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE |
                                G_SUBPROCESS_FLAGS_STDERR_SILENCE,
                            NULL, program, "--lay-out-dot", NULL);
}

void
kk_diagram_arrange_async(KkDiagram *diagram, const GPtrArray *items, GCancellable *cancellable,
                         GAsyncReadyCallback callback, gpointer data)
{
    g_autoptr(GTask) task = g_task_new(NULL, cancellable, callback, data);
    Job *job = new_job(diagram, items);
    g_task_set_source_tag(task, kk_diagram_arrange_async);
    g_task_set_task_data(task, job, free_job);
    if (job->flow && suits_dot(job->flow))
        job->dot = start_dot();
    if (!job->flow || !job->dot) {
        g_task_run_in_thread(task, finish_in_thread);
        return;
    }
    job->timeout = g_timeout_source_new_seconds(DOT_SECONDS);
    g_source_set_callback(job->timeout, give_up_on_dot, job->dot, NULL);
    g_source_attach(job->timeout, g_task_get_context(task));
    g_autoptr(GBytes) dot = write_dot(job->flow);
    g_subprocess_communicate_async(job->dot, dot, cancellable, on_dot_done, g_steal_pointer(&task));
}

GArray *
kk_diagram_arrange_finish(GAsyncResult *result, GError **error)
{
    g_return_val_if_fail(g_task_is_valid(result, NULL), NULL);
    return g_task_propagate_pointer(G_TASK(result), error);
}
