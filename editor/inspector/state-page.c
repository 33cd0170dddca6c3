#include "inspector/state-page.h"

#include "inspector/field.h"
#include "inspector/row-list.h"

struct _KkStatePage {
    KkForm parent_instance;
    GtkWidget *cells; /* a field for each KkCell, in order */
    KkRowList *branches;
    KkRowList *interrupts;
    KkField *call;
    GtkCheckButton *start;
};

G_DEFINE_FINAL_TYPE(KkStatePage, kk_state_page, KK_TYPE_FORM)

/* By element, since a faulty state may have no name of its own. NULL for one that is not checked
 * yet.
 */
static const KkState *
find_checked(const KkProgram *program, const KkElement *element)
{
    const KkState *state = kk_program_find_state(program, kk_element_get(element, KK_ATTR_NAME));
    if (state && state->element == element)
        return state;
    for (guint i = 0; i < program->n_states; i++) {
        if (program->states[i].element == element)
            return &program->states[i];
    }
    return NULL;
}

static char *
dup_cell_hint(const KkState *state, KkCell cell)
{
    static const char *const hints[KK_N_CELLS] = {
        [KK_CELL_INIT] = N_("Once, on entering"),
        [KK_CELL_UPDATE] = N_("On every tick"),
        [KK_CELL_WAIT] = N_("Stay here while this holds"),
        [KK_CELL_POSTWAIT] = N_("Just before the branches"),
        [KK_CELL_EXIT] = N_("Once, on leaving"),
    };
    const KkCode *code = state ? state->cells[cell] : NULL;
    const KkElement *owner = code ? code->place.element->parent : NULL;
    if (!owner || owner == state->element)
        return g_strdup(_(hints[cell]));
    g_autofree char *text = g_strstrip(g_strdup(code->text));
    /* Translators: the state that a cell is inherited from, then the cell's code. */
    return g_strdup_printf(_("From %s: %s"), kk_element_get(owner, KK_ATTR_NAME),
                           g_strdelimit(text, "\r\n\t", ' '));
}

static void
refresh(KkForm *form, const KkShowing *showing, gboolean fresh)
{
    KkStatePage *self = KK_STATE_PAGE(form);
    const KkProgram *program = kk_document_get_program(showing->document);
    const KkState *state = find_checked(program, kk_form_get_subject(form));
    gboolean plain = !state || state->kind == KK_STATE_PLAIN;
    GtkWidget *field = gtk_widget_get_first_child(self->cells);
    for (KkCell cell = 0; cell < KK_N_CELLS; cell++, field = gtk_widget_get_next_sibling(field)) {
        g_autofree char *hint = dup_cell_hint(state, cell);
        kk_field_set_hint(KK_FIELD(field), hint);
        kk_field_set_apt(KK_FIELD(field), plain || cell == KK_CELL_INIT);
    }
    kk_row_list_set_apt(self->branches, plain);
    kk_row_list_set_apt(self->interrupts, plain);
    kk_field_set_apt(self->call, plain);
    gtk_check_button_set_active(self->start, state && state == program->start);
    KK_FORM_CLASS(kk_state_page_parent_class)->refresh(form, showing, fresh);
}

static void
on_start_toggled(KkStatePage *self)
{
    KkForm *form = KK_FORM(self);
    if (!kk_form_can_edit(form))
        return;
    const KkElement *state = kk_form_get_subject(form);
    kk_edit_set_attribute(
        kk_form_get_document(form), state->parent, KK_ATTR_START,
        gtk_check_button_get_active(self->start) ? kk_element_get(state, KK_ATTR_NAME) : NULL);
}

static void
kk_state_page_class_init(KkStatePageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    KK_FORM_CLASS(klass)->refresh = refresh;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                KK_INSPECTOR_RESOURCE("state-page.ui"));
    gtk_widget_class_bind_template_child(widget_class, KkStatePage, cells);
    gtk_widget_class_bind_template_child(widget_class, KkStatePage, branches);
    gtk_widget_class_bind_template_child(widget_class, KkStatePage, interrupts);
    gtk_widget_class_bind_template_child(widget_class, KkStatePage, call);
    gtk_widget_class_bind_template_child(widget_class, KkStatePage, start);
    gtk_widget_class_bind_template_callback(widget_class, on_start_toggled);
}

static void
kk_state_page_init(KkStatePage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
