#include "settings/setting-row.h"

#include "document/tuning.h"

#include <string.h>

enum {
    STEPS_IN_A_PAGE = 10,
    FEWEST_DIGITS = 3,
    MOST_DIGITS = 8,
};

struct _KkSettingRow {
    GtkBox parent_instance;

    GtkLabel *name;
    GtkEditable *number;
    GtkSwitch *flag;
    GtkEditable *words;
    GtkWidget *track;
    GtkLabel *min;
    GtkRange *slider;
    GtkLabel *max;
    GtkLabel *range;
    GtkLabel *help;
    GtkLabel *fault;

    KkDocument *document;
    const KkElement *element;
    guint index;
    gboolean showing; /* so the controls' signals are not the user's doing */
    gboolean typed;   /* and not yet committed */
    gboolean dragging;
};

G_DEFINE_FINAL_TYPE(KkSettingRow, kk_setting_row, GTK_TYPE_BOX)

/* NULL if it has gone. Each check makes the declarations anew, so none is kept. */
static const KkDecl *
get_param(KkSettingRow *self)
{
    const GPtrArray *params =
        kk_program_get_decls(kk_document_get_program(self->document), KK_TAG_PARAM);
    const KkDecl *param = self->index < params->len ? params->pdata[self->index] : NULL;
    return param && param->element == self->element ? param : NULL;
}

static GtkEditable *
get_entry(KkSettingRow *self, const KkDecl *param)
{
    return param->type == KK_TYPE_STRING ? self->words : self->number;
}

static void
show_text(GtkLabel *label, const char *text)
{
    gtk_label_set_text(label, text ? text : "");
    gtk_widget_set_visible(GTK_WIDGET(label), text && *text);
}

/* A faulty value is shown as it is written. */
static char *
dup_value_text(const KkDecl *param)
{
    return param->value.type == KK_TYPE_NONE
               ? g_strdup(kk_element_get(param->element, KK_ATTR_VALUE))
               : kk_tuning_dup_text(param->value);
}

static void
show_value(KkSettingRow *self, const KkDecl *param)
{
    g_autofree char *value = dup_value_text(param);
    const char *text = value ? value : "";
    GtkEditable *entry = get_entry(self, param);
    self->showing = TRUE;
    if (!self->typed && !g_str_equal(text, gtk_editable_get_text(entry))) {
        gtk_editable_set_text(entry, text);
        gtk_editable_set_position(entry, -1);
    }
    gtk_switch_set_active(self->flag, param->value.type == KK_TYPE_BOOL && param->value.integer);
    if (kk_tuning_has_slider(param)) {
        gtk_range_set_value(self->slider, kk_tuning_get_position(param));
        gtk_accessible_update_property(GTK_ACCESSIBLE(self->slider),
                                       GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT, text, -1);
    }
    self->showing = FALSE;
}

/* NULL if there is none. */
static char *
dup_range_text(const KkDecl *param)
{
    g_autofree char *min = kk_tuning_dup_text(param->min);
    g_autofree char *max = kk_tuning_dup_text(param->max);
    if (*min && *max)
        return g_strdup_printf(_("From %s to %s."), min, max);
    if (*min)
        return g_strdup_printf(_("At least %s."), min);
    return *max ? g_strdup_printf(_("At most %s."), max) : NULL;
}

static void
show_range(KkSettingRow *self, const KkDecl *param)
{
    gboolean has_slider = kk_tuning_has_slider(param);
    g_autofree char *min = kk_tuning_dup_text(param->min);
    g_autofree char *max = kk_tuning_dup_text(param->max);
    g_autofree char *range = has_slider ? NULL : dup_range_text(param);
    gtk_widget_set_visible(self->track, has_slider);
    gtk_label_set_text(self->min, min);
    gtk_label_set_text(self->max, max);
    show_text(self->range, range);
    /* The width follows the range and not the value, so that nothing moves during a drag. */
    gsize digits = MAX(strlen(min), strlen(max)) + (param->type == KK_TYPE_FLOAT);
    int width = has_slider ? (int)CLAMP(digits, FEWEST_DIGITS, MOST_DIGITS) : MOST_DIGITS - 2;
    gtk_editable_set_width_chars(self->number, width);
    gtk_editable_set_max_width_chars(self->number, width);
}

static void
show_control(gpointer control, const KkDecl *param, gboolean visible)
{
    const char *help = param->element->text;
    gtk_widget_set_visible(control, visible);
    gtk_accessible_update_property(control, GTK_ACCESSIBLE_PROPERTY_LABEL, param->name,
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, help ? help : "", -1);
}

void
kk_setting_row_show(KkSettingRow *self, const KkDecl *param, const char *fault)
{
    if (!param || param->element != self->element)
        self->typed = self->dragging = FALSE;
    self->element = param ? param->element : NULL;
    if (!param)
        return;
    self->index = param->index;
    g_autofree char *help = g_strstrip(g_strdup(param->element->text ? param->element->text : ""));
    gtk_label_set_text(self->name, param->name);
    show_text(self->help, help);
    show_text(self->fault, fault);
    show_control(self->number, param, kk_type_is_number(param->type));
    show_control(self->slider, param, TRUE);
    show_control(self->flag, param, param->type == KK_TYPE_BOOL);
    show_control(self->words, param, param->type == KK_TYPE_STRING);
    show_range(self, param);
    show_value(self, param);
}

/* @value is shown even if it is the old one, in place of what was typed. */
static void
tune(KkSettingRow *self, const KkDecl *param, KkScalar value)
{
    self->typed = FALSE;
    show_text(self->fault, NULL);
    kk_edit_tune(self->document, param, value, self->dragging);
    param = get_param(self);
    if (param)
        show_value(self, param);
}

static void
commit_typing(KkSettingRow *self)
{
    const KkDecl *param = get_param(self);
    if (!self->typed || !param)
        return;
    g_autofree char *text = g_strdup(gtk_editable_get_text(get_entry(self, param)));
    KkScalar value;
    if (!kk_tuning_parse(param->type, text, &value)) {
        self->typed = FALSE;
        show_value(self, param);
        show_text(self->fault, param->type == KK_TYPE_INT ? _("Type a whole number, such as 3.")
                                                          : _("Type a number, such as 2.5."));
        return;
    }
    KkScalar allowed = kk_tuning_clamp(param, value);
    g_autofree char *range = kk_scalar_equal(allowed, value) ? NULL : dup_range_text(param);
    tune(self, param, allowed);
    show_text(self->fault, range);
}

static void
on_typed(KkSettingRow *self)
{
    self->typed = self->typed || !self->showing;
}

static void
on_activated(KkSettingRow *self)
{
    kk_document_flush(self->document);
}

static void
step(KkSettingRow *self, int steps)
{
    commit_typing(self);
    const KkDecl *param = get_param(self);
    if (param)
        tune(self, param, kk_tuning_step(param, steps));
}

static gboolean
on_number_key(KkSettingRow *self, guint key)
{
    if (key != GDK_KEY_Up && key != GDK_KEY_Down)
        return GDK_EVENT_PROPAGATE;
    step(self, key == GDK_KEY_Up ? 1 : -1);
    return GDK_EVENT_STOP;
}

static int
count_steps(GtkScrollType scroll)
{
    switch (scroll) {
    case GTK_SCROLL_STEP_FORWARD:
    case GTK_SCROLL_STEP_RIGHT:
    case GTK_SCROLL_STEP_UP:
        return 1;
    case GTK_SCROLL_STEP_BACKWARD:
    case GTK_SCROLL_STEP_LEFT:
    case GTK_SCROLL_STEP_DOWN:
        return -1;
    case GTK_SCROLL_PAGE_FORWARD:
    case GTK_SCROLL_PAGE_RIGHT:
    case GTK_SCROLL_PAGE_UP:
        return STEPS_IN_A_PAGE;
    case GTK_SCROLL_PAGE_BACKWARD:
    case GTK_SCROLL_PAGE_LEFT:
    case GTK_SCROLL_PAGE_DOWN:
        return -STEPS_IN_A_PAGE;
    default:
        return 0;
    }
}

static gboolean
on_slid(KkSettingRow *self, GtkScrollType scroll, double position)
{
    const KkDecl *param = get_param(self);
    if (count_steps(scroll) != 0)
        step(self, count_steps(scroll));
    else if (param && kk_tuning_has_slider(param))
        tune(self, param, kk_tuning_value_at(param, position));
    return TRUE;
}

/* The slider claims its gestures, so only raw events tell where a drag begins and ends. */
static gboolean
on_slider_event(KkSettingRow *self, GdkEvent *event)
{
    GdkEventType type = gdk_event_get_event_type(event);
    gboolean begins = type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN;
    if (begins || type == GDK_BUTTON_RELEASE || type == GDK_TOUCH_END || type == GDK_TOUCH_CANCEL) {
        kk_document_flush(self->document);
        self->dragging = begins;
    }
    return GDK_EVENT_PROPAGATE;
}

static void
on_switched(KkSettingRow *self)
{
    if (self->showing)
        return;
    gboolean active = gtk_switch_get_active(self->flag);
    kk_document_flush(self->document);
    const KkDecl *param = get_param(self);
    if (param)
        tune(self, param, kk_bool(active));
}

static void
on_name_clicked(KkSettingRow *self)
{
    if (get_param(self))
        kk_selection_reveal(kk_document_get_selection(self->document),
                            kk_place_of(self->element, KK_PART_TAG));
}

/* The wheel scrolls the list, and must not change whatever passes under the pointer. */
static void
ignore_wheel(GtkWidget *widget)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(widget);
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);
        if (GTK_IS_EVENT_CONTROLLER_SCROLL(controller))
            gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(controller),
                                                       GTK_PHASE_NONE);
    }
}

static gboolean
grab_focus(GtkWidget *widget)
{
    KkSettingRow *self = KK_SETTING_ROW(widget);
    gpointer controls[] = {self->number, self->flag, self->words};
    for (gsize i = 0; i < G_N_ELEMENTS(controls); i++) {
        if (gtk_widget_get_visible(controls[i]))
            return gtk_widget_grab_focus(controls[i]);
    }
    return FALSE;
}

static void
dispose(GObject *object)
{
    KK_SETTING_ROW(object)->element = NULL;
    G_OBJECT_CLASS(kk_setting_row_parent_class)->dispose(object);
}

static void
finalize(GObject *object)
{
    g_clear_object(&KK_SETTING_ROW(object)->document);
    G_OBJECT_CLASS(kk_setting_row_parent_class)->finalize(object);
}

static void
kk_setting_row_class_init(KkSettingRowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    G_OBJECT_CLASS(class)->finalize = finalize;
    widget_class->grab_focus = grab_focus;
    gtk_widget_class_set_css_name(widget_class, "settingrow");
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/karakuri/Editor/settings/setting-row.ui");
    gtk_widget_class_bind_template_child(widget_class, KkSettingRow, name);
    gtk_widget_class_bind_template_child(widget_class, KkSettingRow, number);
    gtk_widget_class_bind_template_child(widget_class, KkSettingRow, flag);
    gtk_widget_class_bind_template_child(widget_class, KkSettingRow, words);
    gtk_widget_class_bind_template_child(widget_class, KkSettingRow, track);
    gtk_widget_class_bind_template_child(widget_class, KkSettingRow, min);
    gtk_widget_class_bind_template_child(widget_class, KkSettingRow, slider);
    gtk_widget_class_bind_template_child(widget_class, KkSettingRow, max);
    gtk_widget_class_bind_template_child(widget_class, KkSettingRow, range);
    gtk_widget_class_bind_template_child(widget_class, KkSettingRow, help);
    gtk_widget_class_bind_template_child(widget_class, KkSettingRow, fault);
    gtk_widget_class_bind_template_callback(widget_class, commit_typing);
    gtk_widget_class_bind_template_callback(widget_class, on_typed);
    gtk_widget_class_bind_template_callback(widget_class, on_activated);
    gtk_widget_class_bind_template_callback(widget_class, on_number_key);
    gtk_widget_class_bind_template_callback(widget_class, on_slid);
    gtk_widget_class_bind_template_callback(widget_class, on_slider_event);
    gtk_widget_class_bind_template_callback(widget_class, on_switched);
    gtk_widget_class_bind_template_callback(widget_class, on_name_clicked);
}

static void
kk_setting_row_init(KkSettingRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    ignore_wheel(GTK_WIDGET(self->slider));
}

GtkWidget *
kk_setting_row_new(KkDocument *document)
{
    KkSettingRow *self = g_object_new(KK_TYPE_SETTING_ROW, NULL);
    self->document = g_object_ref(document);
    g_signal_connect_object(document, "flush", G_CALLBACK(commit_typing), self, G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}
