#include "panels/contents-row.h"

#include "base/text.h"
#include "parts/rows.h"
#include "parts/wording.h"

const KkSection KK_SECTIONS[KK_N_SECTIONS] = {
    {KK_TAG_STATE, "kk-state-symbolic", N_("States"),
     N_("The things that the machine can be doing, such as patrolling or chasing"),
     N_("Add State")},
    {KK_TAG_PARAM, "kk-param-symbolic", N_("Settings"),
     N_("Values to tune, such as a speed or how far a guard can see"), N_("Add Setting")},
    {KK_TAG_VAR, "kk-var-symbolic", N_("Variables"),
     N_("What the machine remembers as it runs, such as a count of hits"), N_("Add Variable")},
    {KK_TAG_EVENT, "kk-event-symbolic", N_("Events"),
     N_("News that the game sends to the machine, such as an alarm"), N_("Add Event")},
    {KK_TAG_ACTION, "kk-action-symbolic", N_("Actions"),
     N_("What the machine can tell the game to do, such as play an animation"), N_("Add Action")},
    {KK_TAG_QUERY, "kk-query-symbolic", N_("Queries"),
     N_("What the machine can ask the game, such as how far away the player is"), N_("Add Query")},
};

typedef struct {
    const char *icon;
    const char *style;
    const char *name;
    const char *detail;
    KkMark mark;
} Look;

/* Each of its two forms is made when it is first needed. */
typedef struct {
    struct {
        GtkWidget *box;
        GtkWidget *fold;
        GtkImage *arrow;
        GtkLabel *title;
        GtkLabel *count;
        GtkImage *mark;
        GtkWidget *add;
    } heading;
    struct {
        GtkWidget *box;
        GtkImage *icon;
        GtkLabel *name;
        GtkLabel *detail;
        GtkImage *mark;
    } entry;
    Look shown;
} Row;

GtkWidget *
kk_contents_row_new(void)
{
    GtkWidget *widget = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    g_object_set_data_full(G_OBJECT(widget), "row", g_new0(Row, 1), g_free);
    return widget;
}

static GtkWidget *
add_box(GtkWidget *parent, const char *style, int spacing)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, spacing);
    gtk_widget_add_css_class(box, style);
    gtk_box_append(GTK_BOX(parent), box);
    return box;
}

static void
show_form(GtkWidget *shown, GtkWidget *hidden)
{
    gtk_widget_set_visible(shown, TRUE);
    if (hidden)
        gtk_widget_set_visible(hidden, FALSE);
}

static void
show_mark(GtkImage *image, KkMark mark)
{
    static const char *const ICONS[] = {NULL, "dialog-warning-symbolic", "kk-error-symbolic"};
    kk_row_set_icon(image, ICONS[mark], mark == KK_MARK_ERROR ? "error" : "warning");
}

static void
make_heading(GtkWidget *widget, Row *row)
{
    GtkWidget *inside = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    row->heading.arrow = kk_row_add_icon(inside);
    row->heading.title = kk_row_add_label(inside, "caption-heading");
    row->heading.count = kk_row_add_label(inside, "detail");
    row->heading.mark = kk_row_add_icon(inside);
    row->heading.fold =
        g_object_new(GTK_TYPE_BUTTON, "child", inside, "has-frame", FALSE, "hexpand", TRUE, NULL);
    row->heading.add =
        g_object_new(GTK_TYPE_BUTTON, "icon-name", "list-add-symbolic", "has-frame", FALSE, NULL);
    row->heading.box = add_box(widget, "section", 0);
    gtk_box_append(GTK_BOX(row->heading.box), row->heading.fold);
    gtk_box_append(GTK_BOX(row->heading.box), row->heading.add);
}

static void
aim_button(GtkWidget *button, const char *action, guint section, const char *name,
           const char *tooltip)
{
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "u", section);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), action);
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    gtk_widget_set_tooltip_text(button, tooltip);
}

void
kk_contents_row_show_heading(GtkWidget *widget, guint section, guint count, gboolean folded,
                             KkMark mark)
{
    Row *row = g_object_get_data(G_OBJECT(widget), "row");
    const KkSection *about = &KK_SECTIONS[section];
    if (!row->heading.box)
        make_heading(widget, row);
    show_form(row->heading.box, row->entry.box);
    g_autofree char *number = g_strdup_printf("%u", count);
    gtk_label_set_text(row->heading.count, number);
    kk_row_set_icon(row->heading.arrow, folded ? "pan-end-symbolic" : "pan-down-symbolic",
                    "dim-label");
    show_mark(row->heading.mark, folded ? mark : KK_MARK_NONE);
    gtk_accessible_update_state(GTK_ACCESSIBLE(row->heading.fold), GTK_ACCESSIBLE_STATE_EXPANDED,
                                !folded, -1);
    if (row->shown.name == about->title)
        return;
    row->shown = (Look){.name = about->title};
    gtk_label_set_text(row->heading.title, _(about->title));
    aim_button(row->heading.fold, "contents.fold", section, _(about->title), _(about->explanation));
    aim_button(row->heading.add, "contents.add", section, _(about->add_label), _(about->add_label));
    kk_row_set_accessible_name(widget, _(about->title));
}

static Look
look_of_state(const KkElement *state, gboolean is_start)
{
    const char *kind = kk_element_get(state, KK_ATTR_KIND);
    if (is_start)
        return (Look){"kk-start-symbolic", "success", .detail = _("start")};
    if (g_strcmp0(kind, "end") == 0)
        return (Look){"kk-end-symbolic", "state", .detail = _("end")};
    if (g_strcmp0(kind, "return") == 0)
        return (Look){"kk-return-symbolic", "state", .detail = _("return")};
    if (kk_element_get(state, KK_ATTR_CALL))
        return (Look){"kk-call-symbolic", "state", .detail = _("call")};
    return (Look){.icon = "kk-state-symbolic", .style = "state"};
}

static Look
look_of(const KkElement *element, gboolean is_start)
{
    if (element->tag == KK_TAG_STATE)
        return look_of_state(element, is_start);
    for (guint i = 0; i < KK_N_SECTIONS; i++) {
        if (KK_SECTIONS[i].tag == element->tag)
            return (Look){KK_SECTIONS[i].icon, kk_tag_name(element->tag),
                          .detail = kk_element_get(element, KK_ATTR_TYPE)};
    }
    return (Look){"kk-machine-symbolic", "accent", .detail = _("machine")};
}

static void
make_entry(GtkWidget *widget, Row *row)
{
    row->entry.box = add_box(widget, "element", 8);
    row->entry.icon = kk_row_add_icon(row->entry.box);
    row->entry.name = kk_row_add_label(row->entry.box, NULL);
    gtk_widget_set_hexpand(GTK_WIDGET(row->entry.name), TRUE);
    row->entry.mark = kk_row_add_icon(row->entry.box);
    row->entry.detail = kk_row_add_label(row->entry.box, "detail");
}

static void
name_entry(GtkWidget *widget, const char *name, const char *detail, KkMark mark)
{
    g_autoptr(GString) spoken = g_string_new(name);
    if (*detail)
        g_string_append_printf(spoken, ", %s", detail);
    if (mark != KK_MARK_NONE)
        g_string_append_printf(spoken, ", %s",
                               mark == KK_MARK_ERROR ? _("has errors") : _("has warnings"));
    kk_row_set_accessible_name(widget, spoken->str);
}

void
kk_contents_row_show_element(GtkWidget *widget, const KkElement *element, gboolean is_start,
                             KkMark mark)
{
    Row *row = g_object_get_data(G_OBJECT(widget), "row");
    Look look = look_of(element, is_start);
    look.name = kk_element_get(element, KK_ATTR_NAME);
    look.mark = mark;
    /* A machine's strings never change or move, so their addresses tell them apart. */
    if (look.icon == row->shown.icon && look.name == row->shown.name &&
        look.detail == row->shown.detail && look.mark == row->shown.mark)
        return;
    row->shown = look;
    if (!row->entry.box)
        make_entry(widget, row);
    show_form(row->entry.box, row->heading.box);
    g_autofree char *name = kk_dup_one_line(kk_is_blank(look.name) ? _("(no name)") : look.name);
    g_autofree char *detail = kk_dup_one_line(look.detail ? look.detail : "");
    kk_row_set_icon(row->entry.icon, look.icon, look.style);
    gtk_label_set_text(row->entry.name, name);
    gtk_label_set_text(row->entry.detail, detail);
    gtk_widget_set_visible(GTK_WIDGET(row->entry.detail), *detail != '\0');
    show_mark(row->entry.mark, mark);
    name_entry(widget, name, detail, mark);
}
