#include "inspector/arrow-row.h"

#include "inspector/field.h"
#include "inspector/messages.h"

struct _KkArrowRow {
    KkRow parent_instance;
    GtkWidget *handle;
    GtkLabel *message;
    GtkLabel *target_message;
    KkField *condition;
    GtkToggleButton *more;
    GtkWidget *details;
    gboolean selected;
    gboolean had_details;
};

G_DEFINE_FINAL_TYPE(KkArrowRow, kk_arrow_row, KK_TYPE_ROW)

/* Across the row, since the target's own field is too narrow for a sentence. */
static void
show_target_problems(KkArrowRow *self, const KkShowing *showing)
{
    const KkElement *arrow = kk_form_get_subject(KK_FORM(self));
    KkPlace place =
        kk_place_of(arrow, kk_arrow_get_kind(arrow) == KK_ARROW_PAUSE ? KK_ATTR_CALL : KK_ATTR_TO);
    g_autoptr(GPtrArray) problems = kk_messages_take(showing, place, FALSE);
    kk_messages_show(self->target_message, problems);
    if (g_strcmp0(kk_place_get_value(place), "") == 0)
        gtk_label_set_text(self->target_message, _("Choose the state that this leads to"));
}

static void
refresh(KkForm *form, const KkShowing *showing, gboolean fresh)
{
    KkArrowRow *self = KK_ARROW_ROW(form);
    const KkElement *arrow = kk_form_get_subject(form);
    gboolean selected = kk_selection_contains(kk_document_get_selection(showing->document), arrow);
    gboolean has_details = kk_element_get(arrow, KK_ATTR_DO) ||
                           kk_element_get(arrow, KK_ATTR_NOWAIT) ||
                           kk_element_get(arrow, KK_ATTR_CALL);
    gboolean newly_selected = selected && (fresh || !self->selected);
    if (fresh || newly_selected || (has_details && !self->had_details))
        gtk_toggle_button_set_active(self->more, has_details || selected);
    if (newly_selected)
        kk_scroll_to(GTK_WIDGET(self));
    self->selected = selected;
    self->had_details = has_details;
    if (selected)
        gtk_widget_add_css_class(GTK_WIDGET(self), "selected");
    else
        gtk_widget_remove_css_class(GTK_WIDGET(self), "selected");

    show_target_problems(self, showing);
    kk_field_set_hint(self->condition,
                      arrow->tag == KK_TAG_BRANCH ? _("Always") : _("Needs a condition"));
    KK_FORM_CLASS(kk_arrow_row_parent_class)->refresh(form, showing, fresh);
}

static gboolean
reveal(KkForm *form, KkPlace place)
{
    if (place.element != kk_form_get_subject(form))
        return FALSE;
    if (place.part == KK_ATTR_DO || place.part == KK_ATTR_NOWAIT)
        gtk_toggle_button_set_active(KK_ARROW_ROW(form)->more, TRUE);
    kk_scroll_to(GTK_WIDGET(form));
    return KK_FORM_CLASS(kk_arrow_row_parent_class)->reveal(form, place);
}

static void
on_more_toggled(KkArrowRow *self)
{
    kk_set_shown(self->details, gtk_toggle_button_get_active(self->more));
}

static void
on_target_chosen(KkArrowRow *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->condition));
}

static void
kk_arrow_row_class_init(KkArrowRowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    KK_FORM_CLASS(klass)->refresh = refresh;
    KK_FORM_CLASS(klass)->reveal = reveal;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                KK_INSPECTOR_RESOURCE("arrow-row.ui"));
    gtk_widget_class_bind_template_child(widget_class, KkArrowRow, handle);
    gtk_widget_class_bind_template_child(widget_class, KkArrowRow, message);
    gtk_widget_class_bind_template_child(widget_class, KkArrowRow, target_message);
    gtk_widget_class_bind_template_child(widget_class, KkArrowRow, condition);
    gtk_widget_class_bind_template_child(widget_class, KkArrowRow, more);
    gtk_widget_class_bind_template_child(widget_class, KkArrowRow, details);
    gtk_widget_class_bind_template_callback(widget_class, on_more_toggled);
    gtk_widget_class_bind_template_callback(widget_class, on_target_chosen);
}

static void
kk_arrow_row_init(KkArrowRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    kk_row_set_parts(KK_ROW(self), self->handle, self->message);
}
