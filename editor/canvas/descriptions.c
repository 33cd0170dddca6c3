#include "canvas/input.h"

#include "base/text.h"
#include "canvas/subjects.h"

enum {
    MAX_TEXT_LENGTH = 1200,
    MAX_PROBLEMS = 5,
    MAX_NAMES = 10,
};

/* Takes @line. */
static void
add_line(GString *text, char *line)
{
    g_string_append_printf(text, "%s%s", text->len > 0 ? "\n" : "", line);
    g_free(line);
}

static void
add_user_text(GString *text, const char *value)
{
    if (!value || kk_is_blank(value))
        return;
    g_autofree char *plain = g_strstrip(kk_dedent(value));
    if (g_utf8_strlen(plain, -1) > MAX_TEXT_LENGTH) {
        add_line(text, g_utf8_substring(plain, 0, MAX_TEXT_LENGTH));
        g_string_append(text, "…");
    } else {
        add_line(text, g_steal_pointer(&plain));
    }
}

static char *
dup_link_title(const KkElement *link)
{
    const char *from = kk_item_get_title(kk_arrow_get_state(link));
    const char *to = kk_arrow_get_target_name(link);
    if (!to || !*to)
        return g_strdup_printf(_("Arrow from %s, not aimed yet"), from);
    if (link->tag == KK_TAG_STATE)
        return g_strdup_printf(_("%s calls %s"), from, to);
    if (kk_arrow_get_kind(link) == KK_ARROW_PAUSE)
        return g_strdup_printf(_("Pause of %s to run %s"), from, to);
    if (kk_arrow_get_kind(link) == KK_ARROW_INTERRUPT)
        return g_strdup_printf(_("Interrupt from %s to %s"), from, to);
    return g_strdup_printf(_("Branch from %s to %s"), from, to);
}

static char *
dup_title(const KkElement *element)
{
    if (kk_tag_is_arrow(element->tag))
        return dup_link_title(element);
    if (element->tag == KK_TAG_STICKY)
        return g_strdup(_("Sticky note"));
    if (element->tag == KK_TAG_GROUP)
        return g_strdup_printf(_("Group %s"), kk_item_get_title(element));
    const char *kind = kk_element_get(element, KK_ATTR_KIND);
    const char *name = kk_element_get(element, KK_ATTR_NAME);
    name = name ? name : "";
    if (g_strcmp0(kind, "end") == 0)
        return g_strdup_printf(_("End state %s"), name);
    if (g_strcmp0(kind, "return") == 0)
        return g_strdup_printf(_("Return state %s"), name);
    if (element->parent && g_strcmp0(name, kk_element_get(element->parent, KK_ATTR_START)) == 0)
        return g_strdup_printf(_("Start state %s"), name);
    return g_strdup_printf(_("State %s"), name);
}

static void
add_details(GString *text, const KkElement *element)
{
    const char *action = kk_element_get(element, KK_ATTR_DO);
    g_autofree char *then = action ? g_strdup_printf(_("Then: %s"), action) : NULL;
    add_user_text(text, kk_element_get(element, KK_ATTR_LABEL));
    add_user_text(text, element->tag == KK_TAG_STATE
                            ? kk_element_get_child_text(element, KK_TAG_NOTE)
                            : element->text);
    add_user_text(text, then);
    if (kk_element_get_flag(element, KK_ATTR_NOWAIT))
        add_line(text, g_strdup(_("Goes on in the same tick")));
}

static gboolean
is_about(KkDocument *document, const KkElement *culprit, const KkElement *element)
{
    if (!culprit || culprit == element || culprit->parent == element)
        return culprit != NULL;
    const KkElement *state = kk_element_find_enclosing(culprit, KK_TAG_STATE);
    return element->tag == KK_TAG_GROUP && state &&
           kk_layout_index_is_within(kk_document_get_layout(document), state, element);
}

static void
add_problems(GString *text, KkDocument *document, const KkElement *element)
{
    const GPtrArray *problems = kk_document_get_problems(document)->items;
    guint count = 0;
    for (guint i = 0; i < problems->len; i++) {
        const KkDiagnostic *problem = problems->pdata[i];
        if (!is_about(document, problem->place.element, element) || count++ >= MAX_PROBLEMS)
            continue;
        add_line(text, problem->severity == KK_SEVERITY_ERROR
                           ? g_strdup_printf(_("Error: %s"), problem->message)
                           : g_strdup_printf(_("Warning: %s"), problem->message));
    }
    if (count <= MAX_PROBLEMS)
        return;
    count -= MAX_PROBLEMS;
    add_line(text, g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "and %u more problem",
                                               "and %u more problems", count),
                                   count));
}

static void
explain_hit(GString *text, KkDocument *document, KkHit hit)
{
    const KkElement *element = hit.element;
    if (hit.kind == KK_HIT_NEW_PORT) {
        add_line(text, g_strdup(_("Drag to a state to connect, or to an empty place to add one")));
    } else if (hit.kind == KK_HIT_ELSEWHERE) {
        add_line(text, g_strdup_printf(_("%s is outside this group. Double-click to go there."),
                                       kk_item_get_title(element)));
    } else if (hit.kind != KK_HIT_ITEM && element->tag == KK_TAG_STATE) {
        add_line(text, dup_link_title(element));
    } else {
        if (element->tag != KK_TAG_NOTE && !kk_tag_is_cell(element->tag) &&
            element->tag != KK_TAG_STICKY)
            add_line(text, dup_title(element));
        add_details(text, element);
        add_problems(text, document, element);
    }
}

static gboolean
on_query_tooltip(KkSurface *surface, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
    KkHit hit = kk_surface_hit_test(surface, (KkPoint){x, y});
    g_autoptr(GString) text = g_string_new(NULL);
    gboolean has_popover = gtk_widget_get_first_child(GTK_WIDGET(surface)) != NULL;
    if (by_keyboard || has_popover || hit.kind == KK_HIT_NOTHING || hit.kind == KK_HIT_RESIZE ||
        (!hit.element && hit.kind != KK_HIT_NEW_PORT))
        return FALSE;
    explain_hit(text, kk_scene_get_document(kk_surface_get_scene(surface)), hit);
    gtk_tooltip_set_text(tooltip, text->str);
    /* Leaving this area hides the tooltip, so that it follows from row to row. */
    gtk_tooltip_set_tip_area(tooltip, &(GdkRectangle){x - 12, y - 6, 24, 12});
    return text->len > 0;
}

static char *
describe_selection(KkScene *scene, GString *details)
{
    const GPtrArray *items = kk_selection_get_items(kk_scene_get_selection(scene));
    guint count = kk_subject_count_items(scene);
    if (count == 0 && !kk_subject_get_state(scene)) {
        add_line(details, g_strdup(_("Press N to add a state, the arrow keys to select one, and "
                                     "the Menu key for more.")));
        return g_strdup(_("Nothing selected"));
    }
    if (count > 1) {
        for (guint i = 0; i < MIN(count, MAX_NAMES); i++)
            add_line(details, dup_title(items->pdata[i]));
        return g_strdup_printf(
            g_dngettext(GETTEXT_PACKAGE, "%u item selected", "%u items selected", count), count);
    }
    const KkElement *element = items->pdata[0];
    add_details(details, element);
    KK_FOR_CHILDREN (child, element) {
        if (kk_tag_is_arrow(child->tag))
            add_line(details, dup_link_title(child));
    }
    add_problems(details, kk_scene_get_document(scene), element);
    return dup_title(element);
}

static void
update_accessible(KkSurface *surface)
{
    KkScene *scene = kk_surface_get_scene(surface);
    const KkElement *group = kk_selection_get_group(kk_scene_get_selection(scene));
    g_autoptr(GString) details = g_string_new(NULL);
    g_autofree char *title = describe_selection(scene, details);
    g_autofree char *label =
        group ? g_strdup_printf(_("Canvas, in group %s: %s"), kk_item_get_title(group), title)
              : g_strdup_printf(_("Canvas: %s"), title);
    gtk_accessible_update_property(GTK_ACCESSIBLE(surface), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, details->str, -1);
}

void
kk_surface_add_descriptions(KkSurface *surface)
{
    KkScene *scene = kk_surface_get_scene(surface);
    gtk_widget_set_has_tooltip(GTK_WIDGET(surface), TRUE);
    g_signal_connect(surface, "query-tooltip", G_CALLBACK(on_query_tooltip), NULL);
    g_signal_connect_object(scene, "changed", G_CALLBACK(update_accessible), surface,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(kk_scene_get_selection(scene), "changed", G_CALLBACK(update_accessible),
                            surface, G_CONNECT_SWAPPED);
    update_accessible(surface);
}
