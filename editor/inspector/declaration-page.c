#include "inspector/declaration-page.h"

#include "inspector/field.h"
#include "inspector/row.h"

struct _KkDeclarationPage {
    KkForm parent_instance;
    GtkLabel *heading;
    GtkLabel *about;
    KkField *value;
    KkField *flag;
    KkField *min;
    KkField *max;
};

G_DEFINE_FINAL_TYPE(KkDeclarationPage, kk_declaration_page, KK_TYPE_FORM)

static const struct {
    const char *heading;
    const char *about;
} KINDS[KK_N_TAGS] = {
    [KK_TAG_PARAM] = {N_("Setting"),
                      N_("A value to tune. Cells read it, and the game may change it.")},
    [KK_TAG_VAR] = {N_("Variable"), N_("The machine’s own memory. Cells read and change it.")},
    [KK_TAG_EVENT] = {N_("Event"), N_("The game raises it. It is true in the next tick, until an "
                                      "arrow uses it up.")},
    [KK_TAG_ACTION] = {N_("Action"), N_("Something that the machine can tell the game to do.")},
    [KK_TAG_QUERY] = {N_("Query"), N_("Something that the machine can ask the game.")},
};

static void
refresh(KkForm *form, const KkShowing *showing, gboolean fresh)
{
    static const char *const defaults[KK_N_TYPES] = {
        [KK_TYPE_INT] = "0", [KK_TYPE_FLOAT] = "0.0", [KK_TYPE_BOOL] = "false"};
    KkDeclarationPage *self = KK_DECLARATION_PAGE(form);
    const KkElement *decl = kk_form_get_subject(form);
    const char *type_name = kk_element_get(decl, KK_ATTR_TYPE);
    const char *value = kk_element_get(decl, KK_ATTR_VALUE);
    KkType type = type_name ? kk_type_from_name(type_name) : KK_TYPE_NONE;
    if (fresh) {
        gtk_label_set_text(self->heading, _(KINDS[decl->tag].heading));
        gtk_label_set_text(self->about, _(KINDS[decl->tag].about));
    }
    kk_field_set_hint(self->value, defaults[type]);
    kk_field_set_apt(self->min, kk_type_is_number(type));
    kk_field_set_apt(self->max, kk_type_is_number(type));

    /* A bool is a tick box, unless its value is text that only an entry can show. */
    KkScalar parsed;
    gboolean ticks = type == KK_TYPE_BOOL && (!value || kk_scalar_parse(type, value, &parsed)) &&
                     (fresh || !kk_has_focus_within(GTK_WIDGET(self->value)));
    kk_set_shown(gtk_widget_get_parent(GTK_WIDGET(self->flag)), ticks);
    kk_set_shown(gtk_widget_get_parent(GTK_WIDGET(self->value)),
                 !ticks && kk_tag_find_attr(decl->tag, "value") != KK_ATTR_UNKNOWN);
    KK_FORM_CLASS(kk_declaration_page_parent_class)->refresh(form, showing, fresh);
}

static void
move_by(KkForm *form, int step)
{
    if (!kk_form_can_edit(form))
        return;
    int index = (int)kk_sibling_index(kk_form_get_subject(form)) + step;
    kk_edit_reorder(kk_form_get_document(form), kk_form_get_subject(form), (guint)MAX(index, 0));
}

static void
on_up(KkForm *form)
{
    move_by(form, -1);
}

static void
on_down(KkForm *form)
{
    move_by(form, 1);
}

static void
on_delete(KkForm *form)
{
    if (!kk_form_can_edit(form))
        return;
    gtk_widget_activate_action(GTK_WIDGET(form), "win.focus-canvas", NULL);
    kk_edit_delete_one(kk_form_get_document(form), kk_form_get_subject(form));
}

static void
kk_declaration_page_class_init(KkDeclarationPageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    KK_FORM_CLASS(klass)->refresh = refresh;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                KK_INSPECTOR_RESOURCE("declaration-page.ui"));
    gtk_widget_class_bind_template_child(widget_class, KkDeclarationPage, heading);
    gtk_widget_class_bind_template_child(widget_class, KkDeclarationPage, about);
    gtk_widget_class_bind_template_child(widget_class, KkDeclarationPage, value);
    gtk_widget_class_bind_template_child(widget_class, KkDeclarationPage, flag);
    gtk_widget_class_bind_template_child(widget_class, KkDeclarationPage, min);
    gtk_widget_class_bind_template_child(widget_class, KkDeclarationPage, max);
    gtk_widget_class_bind_template_callback(widget_class, on_up);
    gtk_widget_class_bind_template_callback(widget_class, on_down);
    gtk_widget_class_bind_template_callback(widget_class, on_delete);
}

static void
kk_declaration_page_init(KkDeclarationPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
