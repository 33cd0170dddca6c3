#include "canvas/commands.h"

#include "canvas/placing.h"
#include "canvas/subjects.h"
#include "diagram/arrange.h"

/* One selected item, along one axis. */
typedef struct {
    double *start; /* within a placement */
    double length;
} Span;

typedef struct {
    KkSurface *surface;
    GCancellable *cancellable;
    gboolean is_whole;
} Arrangement;

static GArray *
list_spans(KkScene *scene, GArray *placements, gboolean vertical)
{
    GArray *spans = g_array_new(FALSE, FALSE, sizeof(Span));
    for (guint i = 0; i < placements->len; i++) {
        KkPlacement *placement = kk_placement_at(placements, i);
        KkRect rect = {0};
        kk_diagram_get_item_rect(kk_scene_get_diagram(scene), placement->item, &rect);
        Span span =
            vertical ? (Span){&placement->y, rect.height} : (Span){&placement->x, rect.width};
        g_array_append_val(spans, span);
    }
    return spans;
}

static void
move_as(KkScene *scene, const GArray *placements, const char *label)
{
    KkDocument *document = kk_scene_get_document(scene);
    kk_document_begin(document, label);
    kk_edit_move(document, kk_placement_at(placements, 0), placements->len, FALSE);
    kk_document_end(document);
}

void
kk_command_align(KkSurface *surface, int alignment)
{
    KkScene *scene = kk_surface_get_scene(surface);
    gboolean vertical = alignment >= KK_ALIGN_TOP;
    double share = (alignment - (vertical ? KK_ALIGN_TOP : KK_ALIGN_LEFT)) / 2.0;
    KkRect all = {0};
    kk_scene_get_selection_rect(scene, &all);
    double line = vertical ? all.y + all.height * share : all.x + all.width * share;
    g_autoptr(GArray) placements = kk_subject_list_placements(scene);
    g_autoptr(GArray) spans = list_spans(scene, placements, vertical);
    for (guint i = 0; i < spans->len; i++) {
        Span span = g_array_index(spans, Span, i);
        *span.start = line - span.length * share;
    }
    move_as(scene, placements, _("Align"));
}

static int
compare_spans(gconstpointer a, gconstpointer b)
{
    double difference = *((const Span *)a)->start - *((const Span *)b)->start;
    return (difference > 0) - (difference < 0);
}

void
kk_command_distribute(KkSurface *surface, int vertically)
{
    KkScene *scene = kk_surface_get_scene(surface);
    KkRect all = {0};
    kk_scene_get_selection_rect(scene, &all);
    g_autoptr(GArray) placements = kk_subject_list_placements(scene);
    g_autoptr(GArray) spans = list_spans(scene, placements, vertically);
    g_array_sort(spans, compare_spans);
    double spare = vertically ? all.height : all.width;
    for (guint i = 0; i < spans->len; i++)
        spare -= g_array_index(spans, Span, i).length;
    double gap = MAX(spare / (spans->len - 1), KK_GRID_STEP);
    double next = vertically ? all.y : all.x;
    for (guint i = 0; i < spans->len; i++) {
        Span span = g_array_index(spans, Span, i);
        *span.start = next;
        next += span.length + gap;
    }
    move_as(scene, placements, _("Space Evenly"));
}

void
kk_command_nudge(KkSurface *surface, int direction)
{
    KkScene *scene = kk_surface_get_scene(surface);
    KkPoint vector = kk_direction_to_vector(direction);
    gboolean snaps = FALSE;
    g_object_get(scene, "snap", &snaps, NULL);
    double step = snaps ? KK_GRID_STEP : 1;
    g_autoptr(GArray) placements = kk_subject_list_placements(scene);
    for (guint i = 0; i < placements->len; i++) {
        kk_placement_at(placements, i)->x += vector.x * step;
        kk_placement_at(placements, i)->y += vector.y * step;
    }
    kk_edit_move(kk_scene_get_document(scene), kk_placement_at(placements, 0), placements->len,
                 TRUE);
    kk_scene_reveal_selection(scene);
}

void
kk_command_group(KkSurface *surface, int unused G_GNUC_UNUSED)
{
    KkScene *scene = kk_surface_get_scene(surface);
    g_autoptr(GArray) placements = kk_subject_list_placements(scene);
    const KkElement *group = kk_edit_group(kk_scene_get_document(scene),
                                           kk_placement_at(placements, 0), placements->len);
    kk_subject_reveal(scene, group, KK_PART_TAG);
}

void
kk_command_ungroup(KkSurface *surface, int unused G_GNUC_UNUSED)
{
    KkScene *scene = kk_surface_get_scene(surface);
    KkDocument *document = kk_scene_get_document(scene);
    g_autoptr(GArray) placements = kk_subject_list_placements(scene);
    g_autoptr(GPtrArray) selected = g_ptr_array_new();
    kk_document_begin(document, _("Ungroup"));
    for (guint i = 0; i < placements->len; i++) {
        const KkElement *item = kk_placement_at(placements, i)->item;
        if (item->tag == KK_TAG_GROUP)
            g_ptr_array_extend_and_steal(selected, kk_edit_ungroup(document, item));
        else
            g_ptr_array_add(selected, (gpointer)item);
    }
    kk_document_end(document);
    kk_selection_set_all(kk_scene_get_selection(scene), selected);
}

void
kk_command_move_into_group(KkSurface *surface, int unused G_GNUC_UNUSED)
{
    KkScene *scene = kk_surface_get_scene(surface);
    const KkElement *group = kk_subject_find_last_group(scene);
    kk_selection_toggle(kk_scene_get_selection(scene), group);
    kk_place_selection_in(scene, group, NULL);
    kk_selection_set(kk_scene_get_selection(scene), group);
}

void
kk_command_move_out_of_group(KkSurface *surface, int unused G_GNUC_UNUSED)
{
    KkScene *scene = kk_surface_get_scene(surface);
    const KkElement *group = kk_selection_get_group(kk_scene_get_selection(scene));
    const KkLayoutIndex *layout = kk_document_get_layout(kk_scene_get_document(scene));
    kk_place_selection_in(scene, kk_layout_index_get_group(layout, group), group);
}

/* Items may have gone, or into a group, since the work began. Those are left alone. */
static void
apply_arrangement(KkScene *scene, const GArray *arranged, gboolean is_whole)
{
    g_autoptr(GArray) placements = g_array_new(FALSE, FALSE, sizeof(KkPlacement));
    for (guint i = 0; i < arranged->len; i++) {
        KkArrangedItem one = g_array_index(arranged, KkArrangedItem, i);
        KkPlacement placement = {one.item, one.position.x, one.position.y};
        KkRect rect;
        if (kk_diagram_get_item_rect(kk_scene_get_diagram(scene), one.item, &rect))
            g_array_append_val(placements, placement);
    }
    if (placements->len == 0)
        return;
    move_as(scene, placements, _("Arrange"));
    if (is_whole)
        kk_scene_fit(scene);
    else
        kk_scene_reveal_selection(scene);
}

/* The canvas cancels the work when it goes, so the surface is used only if that has not happened.
 */
static void
on_arranged(GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer data)
{
    g_autofree Arrangement *arrangement = data;
    g_autoptr(GCancellable) cancellable = arrangement->cancellable;
    g_autoptr(GError) error = NULL;
    g_autoptr(GArray) arranged = kk_diagram_arrange_finish(result, &error);
    if (g_cancellable_is_cancelled(cancellable))
        return;
    KkScene *scene = kk_surface_get_scene(arrangement->surface);
    kk_scene_set_arrangement(scene, NULL);
    if (arranged) {
        apply_arrangement(scene, arranged, arrangement->is_whole);
        return;
    }
    g_autofree char *message = g_strdup_printf(_("Could not arrange: %s"), error->message);
    kk_surface_tell(arrangement->surface, message);
}

void
kk_command_arrange(KkSurface *surface, int only_selection)
{
    KkScene *scene = kk_surface_get_scene(surface);
    Arrangement *arrangement = g_new(Arrangement, 1);
    *arrangement = (Arrangement){surface, g_cancellable_new(), !only_selection};
    kk_scene_set_arrangement(scene, arrangement->cancellable);
    kk_diagram_arrange_async(kk_scene_get_diagram(scene),
                             only_selection ? kk_selection_get_items(kk_scene_get_selection(scene))
                                            : NULL,
                             arrangement->cancellable, on_arranged, arrangement);
}

void
kk_command_stop_arranging(KkSurface *surface, int unused G_GNUC_UNUSED)
{
    kk_scene_set_arrangement(kk_surface_get_scene(surface), NULL);
}
