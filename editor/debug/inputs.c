#include "debug/inputs.h"

#include "base/text.h"
#include "debug/value-row.h"

/* By the tag of a declaration. Actions have none. */
static const char *const SECTIONS[KK_N_TAGS] = {
    [KK_TAG_PARAM] = "params",
    [KK_TAG_VAR] = "vars",
    [KK_TAG_EVENT] = "events",
    [KK_TAG_QUERY] = "queries",
};

typedef struct {
    GtkWidget *widget;
    char *name;
    KkTag kind;
    KkType type;
} Control;

struct _KkInputs {
    GtkBox parent_instance;

    GtkWidget *lists[KK_N_TAGS]; /* each in a box with its heading */

    KkDebugger *debugger;
    GArray *controls; /* of Control */
    char *signature;  /* of the declarations that they were made for */
};

G_DEFINE_FINAL_TYPE(KkInputs, kk_inputs, GTK_TYPE_BOX)

static void
clear_control(gpointer control)
{
    g_free(((Control *)control)->name);
}

static const KkProgram *
get_program(KkInputs *self)
{
    return kk_document_get_program(kk_debugger_get_document(self->debugger));
}

static gboolean
update_event(const Control *control, KkInstance *instance)
{
    KkScalar raised = kk_bool(FALSE);
    gboolean is_known = kk_instance_get_value(instance, control->name, &raised);
    gboolean can_raise = (kk_instance_get_status(instance)->abilities & KK_CAN_RAISE) != 0;
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(control->widget), is_known && raised.integer);
    gtk_widget_set_sensitive(control->widget, can_raise);
    return is_known || can_raise;
}

static gboolean
update_value(KkInputs *self, const Control *control, KkInstance *instance)
{
    KkScalar value;
    if (!kk_instance_get_value(instance, control->name, &value) ||
        !kk_type_fits(value.type, control->type))
        return FALSE;
    kk_value_row_show(KK_VALUE_ROW(control->widget), value);
    gtk_widget_set_sensitive(control->widget,
                             (kk_instance_get_status(instance)->abilities & KK_CAN_SET) != 0);
    const KkDecl *decl = kk_program_find_decl(get_program(self), control->name);
    return control->kind != KK_TAG_PARAM || (decl && !kk_scalar_equal(decl->value, value));
}

static void
update(KkInputs *self)
{
    KkInstance *instance = kk_debugger_get_instance(self->debugger);
    gboolean is_used[KK_N_TAGS] = {0};
    for (guint i = 0; instance && i < self->controls->len; i++) {
        const Control *control = &g_array_index(self->controls, Control, i);
        gboolean is_shown = control->kind == KK_TAG_EVENT ? update_event(control, instance)
                                                          : update_value(self, control, instance);
        gtk_widget_set_visible(control->widget, is_shown);
        is_used[control->kind] |= is_shown;
    }
    for (guint i = 0; i < KK_N_TAGS; i++) {
        if (self->lists[i])
            gtk_widget_set_visible(gtk_widget_get_parent(self->lists[i]), is_used[i]);
    }
}

static const char *
find_name(KkInputs *self, const GtkWidget *widget)
{
    for (guint i = 0; i < self->controls->len; i++) {
        const Control *control = &g_array_index(self->controls, Control, i);
        if (control->widget == widget)
            return control->name;
    }
    return NULL;
}

static void
on_edited(KkInputs *self, const KkScalar *value, GtkWidget *row)
{
    KkInstance *instance = kk_debugger_get_instance(self->debugger);
    const char *name = find_name(self, row);
    if (instance && name)
        kk_instance_set_value(instance, name, *value);
}

/* The button stays down until the tick that the event is for. */
static void
on_event_clicked(KkInputs *self, GtkToggleButton *button)
{
    KkInstance *instance = kk_debugger_get_instance(self->debugger);
    const char *name = find_name(self, GTK_WIDGET(button));
    if (gtk_toggle_button_get_active(button))
        kk_instance_raise(instance, name);
    else if (kk_instance_get_status(instance)->abilities & KK_CAN_WITHDRAW)
        kk_instance_set_value(instance, name, kk_bool(FALSE));
    update(self);
}

static GtkWidget *
add_event(KkInputs *self, const char *name, const char *help)
{
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "label", name, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    GtkWidget *button =
        g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", label, "tooltip-text", help, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    g_signal_connect_object(button, "clicked", G_CALLBACK(on_event_clicked), self,
                            G_CONNECT_SWAPPED);
    gtk_flow_box_append(GTK_FLOW_BOX(self->lists[KK_TAG_EVENT]), button);
    gtk_widget_set_focusable(gtk_widget_get_parent(button), FALSE);
    return button;
}

static GtkWidget *
add_value(KkInputs *self, const KkDecl *decl, const char *help)
{
    KkValueRow *row = kk_value_row_new(decl->name, help, decl->type);
    g_signal_connect_object(row, "edited", G_CALLBACK(on_edited), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(kk_debugger_get_document(self->debugger), "flush",
                            G_CALLBACK(kk_value_row_commit), row, G_CONNECT_SWAPPED);
    gtk_box_append(GTK_BOX(self->lists[decl->kind]), GTK_WIDGET(row));
    return GTK_WIDGET(row);
}

static void
remove_controls(KkInputs *self)
{
    while (self->controls->len > 0) {
        Control control = g_array_index(self->controls, Control, self->controls->len - 1);
        g_array_set_size(self->controls, self->controls->len - 1);
        if (control.kind == KK_TAG_EVENT)
            gtk_flow_box_remove(GTK_FLOW_BOX(self->lists[control.kind]), control.widget);
        else
            gtk_box_remove(GTK_BOX(self->lists[control.kind]), control.widget);
    }
}

static char *
dup_signature(const GPtrArray *decls)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < decls->len; i++) {
        const KkDecl *decl = decls->pdata[i];
        g_string_append_printf(text, "%d %d %s %s\n", decl->kind, decl->type,
                               decl->name ? decl->name : "",
                               decl->element->text ? decl->element->text : "");
    }
    return g_string_free(text, FALSE);
}

/* The controls stay while a slider moves. */
static void
follow_declarations(KkInputs *self)
{
    const GPtrArray *decls = get_program(self)->decls;
    g_autofree char *signature = dup_signature(decls);
    if (g_strcmp0(signature, self->signature) == 0)
        return;
    g_free(self->signature);
    self->signature = g_steal_pointer(&signature);
    remove_controls(self);
    for (guint i = 0; i < decls->len; i++) {
        const KkDecl *decl = decls->pdata[i];
        if (!decl->name || decl->type == KK_TYPE_NONE)
            continue;
        const char *help = kk_is_blank(decl->element->text) ? NULL : decl->element->text;
        Control control = {decl->kind == KK_TAG_EVENT ? add_event(self, decl->name, help)
                                                      : add_value(self, decl, help),
                           g_strdup(decl->name), decl->kind, decl->type};
        g_array_append_val(self->controls, control);
    }
}

static void
on_document_changed(KkInputs *self, const KkChange *change)
{
    if (!change->declarations)
        return;
    follow_declarations(self);
    update(self);
}

static void
finalize(GObject *object)
{
    KkInputs *self = KK_INPUTS(object);
    g_array_unref(self->controls);
    g_free(self->signature);
    G_OBJECT_CLASS(kk_inputs_parent_class)->finalize(object);
}

static void
kk_inputs_class_init(KkInputsClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/karakuri/Editor/debug/inputs.ui");
    for (guint i = 0; i < KK_N_TAGS; i++) {
        if (SECTIONS[i])
            gtk_widget_class_bind_template_child_full(widget_class, SECTIONS[i], FALSE,
                                                      G_STRUCT_OFFSET(KkInputs, lists[i]));
    }
}

static void
kk_inputs_init(KkInputs *self)
{
    self->controls = g_array_new(FALSE, FALSE, sizeof(Control));
    g_array_set_clear_func(self->controls, clear_control);
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *
kk_inputs_new(KkDebugger *debugger)
{
    KkInputs *self = g_object_new(KK_TYPE_INPUTS, NULL);
    self->debugger = debugger;
    g_signal_connect_object(debugger, "changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(kk_debugger_get_document(debugger), "changed",
                            G_CALLBACK(on_document_changed), self, G_CONNECT_SWAPPED);
    follow_declarations(self);
    update(self);
    return GTK_WIDGET(self);
}
