/* Finds widgets by what a user would call them, and reads them. */
#include "probe.h"

#include <gdk/x11/gdkx.h>
#include <string.h>

static Window
get_xid(GtkWidget *widget)
{
    return gdk_x11_surface_get_xid(gtk_native_get_surface(gtk_widget_get_native(widget)));
}

GtkWidget *
get_top_window(void)
{
    g_autoptr(GList) windows = gtk_window_list_toplevels();
    if (!windows)
        return NULL;
    Display *display = gdk_x11_display_get_xdisplay(gdk_display_get_default());
    Window root = None;
    Window parent = None;
    Window *stack = NULL;
    unsigned count = 0;
    GtkWidget *top = NULL;
    XQueryTree(display, DefaultRootWindow(display), &root, &parent, &stack, &count);
    for (unsigned i = 0; i < count; i++) {
        for (const GList *link = windows; link; link = link->next) {
            if (gtk_widget_get_mapped(link->data) && get_xid(link->data) == stack[i])
                top = link->data;
        }
    }
    XFree(stack);
    return top;
}

static void
add_mapped(GtkWidget *widget, GPtrArray *widgets)
{
    if (!widget || !gtk_widget_get_mapped(widget))
        return;
    g_ptr_array_add(widgets, widget);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        add_mapped(child, widgets);
}

/* @widget and all within it, parents first. */
static GPtrArray *
list_mapped(GtkWidget *widget)
{
    GPtrArray *widgets = g_ptr_array_new();
    add_mapped(widget, widgets);
    return widgets;
}

static char *
get_own_text(GtkWidget *widget)
{
    if (GTK_IS_LABEL(widget))
        return g_strdup(gtk_label_get_text(GTK_LABEL(widget)));
    if (GTK_IS_INSCRIPTION(widget))
        return g_strdup(gtk_inscription_get_text(GTK_INSCRIPTION(widget)));
    if (GTK_IS_TEXT(widget))
        return g_strdup(gtk_editable_get_text(GTK_EDITABLE(widget)));
    char *text = NULL;
    if (GTK_IS_TEXT_VIEW(widget))
        g_object_get(gtk_text_view_get_buffer(GTK_TEXT_VIEW(widget)), "text", &text, NULL);
    return text;
}

/* GTK has no getter, but a failed comparison gives the value. */
static char *
get_accessible_label(GtkWidget *widget)
{
    GtkAccessible *accessible = GTK_ACCESSIBLE(widget);
    if (!gtk_test_accessible_has_property(accessible, GTK_ACCESSIBLE_PROPERTY_LABEL))
        return NULL;
    return gtk_test_accessible_check_property(accessible, GTK_ACCESSIBLE_PROPERTY_LABEL, "");
}

static GPtrArray *
list_names(GtkWidget *widget)
{
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    const char *id = gtk_buildable_get_buildable_id(GTK_BUILDABLE(widget));
    char *found[] = {
        g_strdup(G_OBJECT_TYPE_NAME(widget)),
        g_strdup(id && !g_str_has_prefix(id, "___") ? id : NULL),
        get_accessible_label(widget),
        g_strdup(gtk_widget_get_tooltip_text(widget)),
        get_own_text(widget),
    };
    for (gsize i = 0; i < G_N_ELEMENTS(found); i++) {
        if (found[i])
            g_ptr_array_add(names, found[i]);
    }
    return names;
}

static gboolean
is_called(GtkWidget *widget, const char *pattern)
{
    g_autoptr(GPtrArray) names = list_names(widget);
    for (guint i = 0; i < names->len; i++) {
        if (g_pattern_match_simple(pattern, names->pdata[i]))
            return TRUE;
    }
    return FALSE;
}

/* The first that @path leads to among @widgets. A match within another does not count again. */
static GtkWidget *
follow_path(const GPtrArray *widgets, char *const *path)
{
    g_auto(GStrv) parts = g_strsplit(path[0], " #", 2);
    gint64 to_skip = parts[1] ? g_ascii_strtoll(parts[1], NULL, 10) - 1 : 0;
    GtkWidget *previous = NULL;
    for (guint i = 0; i < widgets->len; i++) {
        GtkWidget *widget = widgets->pdata[i];
        if ((previous && gtk_widget_is_ancestor(widget, previous)) || !is_called(widget, parts[0]))
            continue;
        previous = widget;
        if (to_skip-- > 0)
            continue;
        if (!path[1])
            return widget;
        g_autoptr(GPtrArray) within = list_mapped(widget);
        g_ptr_array_remove_index(within, 0);
        GtkWidget *found = follow_path(within, path + 1);
        if (found || parts[1])
            return found;
    }
    return NULL;
}

GtkWidget *
find_widget(const char *spot)
{
    g_auto(GStrv) path = g_strsplit(spot, " > ", -1);
    g_autoptr(GPtrArray) widgets = list_mapped(get_top_window());
    for (guint i = widgets->len; i-- > 0;) {
        if (!GTK_IS_POPOVER(widgets->pdata[i]))
            continue;
        g_autoptr(GPtrArray) within = list_mapped(widgets->pdata[i]);
        GtkWidget *found = follow_path(within, path);
        if (found)
            return found;
    }
    return follow_path(widgets, path);
}

gboolean
has_focus_within(const char *spot)
{
    GtkWidget *widget = find_widget(spot);
    if (!widget)
        return FALSE;
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(widget));
    /* A label stands for the button or the row that it is in. */
    if (GTK_IS_LABEL(widget) && focus && gtk_widget_is_ancestor(widget, focus))
        return TRUE;
    return focus && (focus == widget || gtk_widget_is_ancestor(focus, widget));
}

static char *
describe(const char *word, GtkWidget *widget, double x, double y)
{
    GtkNative *native = gtk_widget_get_native(widget);
    double left = 0;
    double top = 0;
    gtk_widget_translate_coordinates(widget, GTK_WIDGET(native), x, y, &x, &y);
    gtk_native_get_surface_transform(native, &left, &top);

    Display *display = gdk_x11_display_get_xdisplay(gtk_widget_get_display(widget));
    int screen_x = 0;
    int screen_y = 0;
    Window child = None;
    XTranslateCoordinates(display, get_xid(widget), DefaultRootWindow(display),
                          (int)(x + left + 0.5), (int)(y + top + 0.5), &screen_x, &screen_y,
                          &child);
    return g_strdup_printf("%s %d %d", word, screen_x, screen_y);
}

char *
describe_point(GtkWidget *widget, double x, double y)
{
    return describe("at", widget, x, y);
}

char *
locate_widget(GtkWidget *widget)
{
    double x = gtk_widget_get_width(widget) / 2.0;
    double y = gtk_widget_get_height(widget) / 2.0;
    if (!gtk_widget_is_sensitive(widget) || x == 0 || y == 0)
        return NULL;

    GtkWidget *native = GTK_WIDGET(gtk_widget_get_native(widget));
    for (GtkWidget *outer = widget; outer != native; outer = gtk_widget_get_parent(outer)) {
        double outer_x = 0;
        double outer_y = 0;
        gtk_widget_translate_coordinates(widget, outer, x, y, &outer_x, &outer_y);
        int height = gtk_widget_get_height(outer);
        if (GTK_IS_SCROLLED_WINDOW(outer) && (outer_y < 1 || outer_y > height - 1))
            return describe(outer_y < 1 ? "above" : "below", outer, gtk_widget_get_width(outer) - 6,
                            height / 2.0);
    }
    return describe_point(widget, x, y);
}

char *
collect_text(GtkWidget *widget)
{
    GString *out = g_string_new(NULL);
    g_autoptr(GPtrArray) widgets = list_mapped(widget);
    for (guint i = 0; i < widgets->len; i++) {
        g_autofree char *text = get_own_text(widgets->pdata[i]);
        if (text && *text)
            g_string_append_printf(out, "%s%s", out->len ? "\n" : "", text);
    }
    return g_string_free(out, FALSE);
}

static void
append_names(GString *out, GtkWidget *widget)
{
    g_autoptr(GPtrArray) names = list_names(widget);
    for (guint i = 0; i < names->len; i++)
        g_string_append_printf(out, "%s%s", i ? " | " : "", (char *)names->pdata[i]);
}

char *
list_widgets(const char *unused G_GNUC_UNUSED)
{
    GString *out = g_string_new(NULL);
    g_autoptr(GPtrArray) widgets = list_mapped(get_top_window());
    for (guint i = 0; i < widgets->len; i++) {
        GtkWidget *widget = widgets->pdata[i];
        for (GtkWidget *outer = widget; (outer = gtk_widget_get_parent(outer));)
            g_string_append_c(out, ' ');
        append_names(out, widget);
        g_string_append_c(out, '\n');
    }
    g_string_append(out, "The focus:");
    for (GtkWidget *focus = widgets->len ? gtk_root_get_focus(widgets->pdata[0]) : NULL; focus;
         focus = gtk_widget_get_parent(focus))
        g_string_append_printf(out, " %s%s <", gtk_widget_get_mapped(focus) ? "" : "hidden ",
                               G_OBJECT_TYPE_NAME(focus));
    return g_string_free(out, FALSE);
}

static gboolean
has_accessible_name(GtkWidget *control)
{
    g_autofree char *label = get_accessible_label(control);
    /* GTK says that a button is labelled by its child, even if that is only an icon. */
    gboolean has_caption = !GTK_IS_BUTTON(control) && !GTK_IS_MENU_BUTTON(control) &&
                           gtk_test_accessible_has_relation(GTK_ACCESSIBLE(control),
                                                            GTK_ACCESSIBLE_RELATION_LABELLED_BY);
    if (label || has_caption)
        return TRUE;
    /* A button or a row is named by the words on it, but a field is not named by its value. */
    g_autofree char *text = collect_text(control);
    return *text && !GTK_IS_EDITABLE(control) && !GTK_IS_TEXT_VIEW(control) &&
           !GTK_IS_DROP_DOWN(control);
}

/* GTK builds some controls of others. The outer one has the name. */
static GtkWidget *
get_control(GtkWidget *widget)
{
    GtkWidget *outer = gtk_widget_get_parent(widget);
    gboolean is_part = GTK_IS_EDITABLE(outer) || GTK_IS_MENU_BUTTON(outer) ||
                       GTK_IS_DROP_DOWN(outer) || GTK_IS_COLOR_BUTTON(outer);
    return is_part ? outer : widget;
}

char *
list_unnamed_controls(const char *unused G_GNUC_UNUSED)
{
    GString *out = g_string_new(NULL);
    g_autoptr(GPtrArray) widgets = list_mapped(get_top_window());
    for (guint i = 0; i < widgets->len; i++) {
        GtkWidget *widget = widgets->pdata[i];
        gboolean is_container = GTK_IS_SCROLLED_WINDOW(widget) || GTK_IS_PANED(widget);
        if (!gtk_widget_get_focusable(widget) || is_container ||
            has_accessible_name(get_control(widget)))
            continue;
        for (GtkWidget *outer = widget; outer; outer = gtk_widget_get_parent(outer))
            g_string_append_printf(out, "%s < ", G_OBJECT_TYPE_NAME(outer));
        append_names(out, get_control(widget));
        g_string_append_c(out, '\n');
    }
    return g_string_free(out, FALSE);
}

/* On every page, whether it is shown or not. */
static void
append_shortcuts(GString *out, GtkWidget *widget)
{
    if (GTK_IS_SHORTCUTS_SHORTCUT(widget)) {
        g_autofree char *title = NULL;
        g_autofree char *accelerator = NULL;
        guint key = 0;
        GdkModifierType modifiers = 0;
        g_object_get(widget, "title", &title, "accelerator", &accelerator, NULL);
        gtk_accelerator_parse(accelerator, &key, &modifiers);
        g_autofree char *label = gtk_accelerator_get_label(key, modifiers);
        g_string_append_printf(out, "%s\t%s\n", title, label);
    }
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        append_shortcuts(out, child);
}

char *
list_shortcuts(const char *unused G_GNUC_UNUSED)
{
    GString *out = g_string_new(NULL);
    GtkWidget *section = find_widget("GtkShortcutsSection");
    if (section)
        append_shortcuts(out, section);
    return g_strchomp(g_string_free(out, FALSE));
}
