/* Reads the canvas, whose states and arrows are not widgets, and its document. */
#include "probe.h"

#include "base/text.h"
#include "canvas/surface.h"
#include "model/save.h"

#include <string.h>

#define TITLE_DEPTH 12.0

static KkScene *
find_scene(void)
{
    GtkWidget *surface = find_widget("KkSurface");
    return surface ? kk_surface_get_scene(KK_SURFACE(surface)) : NULL;
}

/* An item that has no name goes by its tag. */
static const char *
get_name(const KkElement *element)
{
    const char *name = kk_element_get(element, KK_ATTR_NAME);
    return name ? name : kk_tag_name(element->tag);
}

static const KkElement *
find_item(KkDiagram *diagram, const char *name)
{
    g_autoptr(GPtrArray) items = kk_diagram_list_items(diagram, NULL);
    for (guint i = 0; i < items->len; i++) {
        if (strcmp(get_name(items->pdata[i]), name) == 0)
            return items->pdata[i];
    }
    return NULL;
}

static const KkElement *
find_arrow(const KkElement *state, gint64 number)
{
    KK_FOR_CHILDREN (child, state) {
        if (kk_tag_is_arrow(child->tag) && --number == 0)
            return child;
    }
    return NULL;
}

/* The tip touches a node, so a user would take hold a little way back from it. */
static gboolean
find_head(KkDiagram *diagram, const KkElement *arrow, KkPoint *point)
{
    const KkPoint steps[] = {{-5, 0}, {5, 0}, {0, -5}, {0, 5}};
    KkPoint tip;
    for (gsize i = 0; kk_diagram_get_link_end(diagram, arrow, &tip) && i < G_N_ELEMENTS(steps);
         i++) {
        *point = (KkPoint){tip.x + steps[i].x, tip.y + steps[i].y};
        if (kk_diagram_hit_test(diagram, *point, 1).kind == KK_HIT_LINK_END)
            return TRUE;
    }
    return FALSE;
}

static gboolean
find_point(KkDiagram *diagram, const char *kind, const char *name, const char *number,
           KkPoint *point)
{
    const KkElement *item = find_item(diagram, name);
    const KkElement *arrow =
        item && number ? find_arrow(item, g_ascii_strtoll(number, NULL, 10)) : NULL;
    KkRect rect;
    if (!item || (number && !arrow) || !kk_diagram_get_item_rect(diagram, item, &rect))
        return FALSE;
    if (strcmp(kind, "port") == 0)
        return kk_diagram_get_port(diagram, item, arrow, point);
    if (strcmp(kind, "head") == 0)
        return find_head(diagram, arrow ? arrow : item, point);
    *point = (KkPoint){rect.x + rect.width / 2, rect.y + TITLE_DEPTH};
    return TRUE;
}

gboolean
is_drawing_spot(const char *spot)
{
    return g_regex_match_simple("^(item|port|head|canvas):", spot, 0, 0);
}

char *
locate_in_drawing(const char *spot)
{
    KkScene *scene = find_scene();
    if (!scene)
        return NULL;
    const KkViewport *viewport = kk_scene_get_viewport(scene);
    g_auto(GStrv) parts = g_strsplit_set(spot, ":/,", 3);
    KkPoint point;
    if (strcmp(parts[0], "canvas") == 0)
        point = (KkPoint){viewport->width * g_ascii_strtod(parts[1], NULL) / 100,
                          viewport->height * g_ascii_strtod(parts[2], NULL) / 100};
    else if (find_point(kk_scene_get_diagram(scene), parts[0], parts[1], parts[2], &point))
        point = kk_viewport_to_widget(viewport, point);
    else
        return NULL;
    GtkWidget *surface = find_widget("KkSurface");
    return gtk_widget_contains(surface, point.x, point.y)
               ? describe_point(surface, point.x, point.y)
               : NULL;
}

char *
get_xml(const char *unused G_GNUC_UNUSED)
{
    KkScene *scene = find_scene();
    if (!scene)
        return NULL;
    const KkMachine *machine = kk_document_get_machine(kk_scene_get_document(scene));
    return g_string_free(kk_machine_to_xml(machine), FALSE);
}

char *
list_selection(const char *unused G_GNUC_UNUSED)
{
    KkScene *scene = find_scene();
    const GPtrArray *items = scene ? kk_selection_get_items(kk_scene_get_selection(scene)) : NULL;
    GString *out = g_string_new(NULL);
    for (guint i = 0; items && i < items->len; i++)
        g_string_append_printf(out, "%s%s", i ? " " : "", get_name(items->pdata[i]));
    return g_string_free(out, FALSE);
}

char *
list_marked(const char *kind)
{
    static const char *const KINDS[] = {"current", "active", "taken", "breakpoint", "missed", NULL};
    GtkWidget *surface = find_widget("KkSurface");
    GHashTable *marks = surface ? kk_surface_get_marks(KK_SURFACE(surface)) : NULL;
    int bit = kk_word_index(kind, KINDS);
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GList) elements = marks && bit >= 0 ? g_hash_table_get_keys(marks) : NULL;
    for (const GList *link = elements; link; link = link->next) {
        const KkElement *element = link->data;
        const char *target = kk_element_get(element, KK_ATTR_TO);
        if (GPOINTER_TO_UINT(g_hash_table_lookup(marks, element)) & 1U << bit)
            g_ptr_array_add(names, target
                                       ? g_strconcat(get_name(element->parent), ">", target, NULL)
                                       : g_strdup(get_name(element)));
    }
    g_ptr_array_sort(names, kk_compare_strings);
    g_ptr_array_add(names, NULL);
    return g_strjoinv(" ", (GStrv)names->pdata);
}

char *
count_overlaps(const char *unused G_GNUC_UNUSED)
{
    KkScene *scene = find_scene();
    if (!scene)
        return NULL;
    KkDiagram *diagram = kk_scene_get_diagram(scene);
    g_autoptr(GPtrArray) items = kk_diagram_list_items(diagram, NULL);
    guint count = 0;
    for (guint i = 0; i < items->len; i++) {
        KkRect rect = {0};
        kk_diagram_get_item_rect(diagram, items->pdata[i], &rect);
        g_autoptr(GPtrArray) touching = kk_diagram_list_items(diagram, &rect);
        count += touching->len > 1;
    }
    return g_strdup_printf("%u", count);
}

char *
get_zoom(const char *unused G_GNUC_UNUSED)
{
    KkScene *scene = find_scene();
    return scene ? g_strdup_printf("%.0f", kk_scene_get_viewport(scene)->zoom * 100) : NULL;
}
