#include "inspector/picker.h"

#include "base/text.h"
#include "inspector/messages.h"
#include "inspector/picker-menu.h"
#include "inspector/picker-sheet.h"

struct _KkPicker {
    AdwWindow parent_instance;
    AdwWindowTitle *heading;
    GtkLabel *lead;
    AdwBin *holder;
    GtkLabel *message;
    GtkLabel *fault;
    GtkLabel *preview;
    KkPickerMenu *menu;

    KkDocument *document;
    const KkElement *subject;
    KkTag cell; /* KK_TAG_UNKNOWN in an arrow */
    gboolean is_do;
    char *opened; /* the text at the start, which may be inherited */
    KkPhrase *phrase;
    GArray *controls;
    GPtrArray *undone; /* stacks of texts */
    GPtrArray *done;
    GtkWidget *typed_in; /* last, so that a burst of typing is one step */
};

G_DEFINE_FINAL_TYPE(KkPicker, kk_picker, ADW_TYPE_WINDOW)

static KkPhraseKind
get_kind(KkPicker *self)
{
    if (self->cell != KK_TAG_UNKNOWN || self->is_do)
        return self->cell == KK_TAG_WAIT ? KK_PHRASE_WAIT : KK_PHRASE_STEPS;
    return self->subject->tag == KK_TAG_BRANCH ? KK_PHRASE_BRANCH : KK_PHRASE_INTERRUPT;
}

/* An empty cell gives what it inherits, since anything written in it takes the place of that. */
static const char *
read_text(KkPicker *self)
{
    const KkElement *subject = self->subject;
    const char *text = self->is_do ? kk_element_get(subject, KK_ATTR_DO) : subject->text;
    if (self->cell != KK_TAG_UNKNOWN) {
        const KkElement *own = kk_element_find_child(subject, self->cell);
        const KkState *state = kk_program_find_state(kk_document_get_program(self->document),
                                                     kk_element_get(subject, KK_ATTR_NAME));
        const KkCode *code =
            state && state->element == subject ? state->cells[self->cell - KK_TAG_INIT] : NULL;
        text = code ? code->text : own ? own->text : NULL;
    }
    return text ? text : "";
}

static void
write_text(KkPicker *self, const char *text)
{
    kk_document_begin(self->document, _("Pick"));
    if (self->cell != KK_TAG_UNKNOWN)
        kk_edit_set_child_text(self->document, self->subject, self->cell, text);
    else if (self->is_do)
        kk_edit_set_attribute(self->document, self->subject, KK_ATTR_DO, text);
    else
        kk_edit_set_text(self->document, self->subject, text);
    kk_document_end(self->document);
}

static const KkControl *
get_control(KkPicker *self, guint index)
{
    return &g_array_index(self->controls, KkControl, index);
}

static gboolean
has_refused_typing(KkPicker *self)
{
    for (guint i = 0; i < self->controls->len; i++) {
        if (gtk_widget_has_css_class(get_control(self, i)->widget, "error"))
            return TRUE;
    }
    return FALSE;
}

/* @fault says why the last edit was refused, or is NULL. */
static void
show_state(KkPicker *self, const char *fault)
{
    const char *text = kk_phrase_get_text(self->phrase);
    g_autofree char *preview = kk_dedent(text);
    gboolean refused = has_refused_typing(self);
    gtk_label_set_text(self->preview, preview);
    kk_messages_show(self->message, kk_phrase_get_problems(self->phrase)->items);
    if (fault) {
        g_autofree char *sentence = g_strdup(fault);
        *sentence = g_ascii_toupper(*sentence);
        gtk_label_set_text(self->fault, sentence);
    }
    gtk_widget_set_visible(GTK_WIDGET(self->fault), fault || refused);
    gtk_widget_action_set_enabled(
        GTK_WIDGET(self), "picker.apply",
        !refused && (get_kind(self) != KK_PHRASE_INTERRUPT || !kk_is_blank(text)));
}

static gboolean
focus_fresh(KkPicker *self, KkControlRole role)
{
    for (guint i = 0; i < self->controls->len; i++) {
        const KkControl *control = get_control(self, i);
        if (control->role == role && gtk_widget_get_sensitive(control->widget) &&
            kk_phrase_is_fresh(self->phrase, kk_phrase_get_piece(self->phrase, control->piece)))
            return gtk_widget_grab_focus(control->widget);
    }
    return FALSE;
}

/* The focus goes to what is new, by preference in the role @used, or else stays near @index. */
static void
rebuild(KkPicker *self, KkControlRole used, guint index)
{
    gtk_window_set_focus(GTK_WINDOW(self), NULL);
    self->typed_in = NULL;
    g_array_set_size(self->controls, 0);
    adw_bin_set_child(self->holder, kk_picker_sheet_new(self->phrase, self->controls));
    show_state(self, NULL);
    if (!focus_fresh(self, used) && !focus_fresh(self, KK_ROLE_TYPE) &&
        !focus_fresh(self, KK_ROLE_CHANGE)) {
        /* Never on Remove, where a key held too long would go on removing. */
        index = MIN(index, self->controls->len - 1);
        while (index > 0 && get_control(self, index)->role >= KK_ROLE_UP)
            index--;
        gtk_widget_grab_focus(get_control(self, index)->widget);
    }
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(self));
    if (focus && gtk_widget_get_mapped(GTK_WIDGET(self)))
        kk_scroll_to(focus);
}

static void
load(KkPicker *self, const char *text)
{
    KkPhrase *loaded = kk_phrase_new(kk_document_get_program(self->document), get_kind(self), text);
    g_clear_pointer(&self->phrase, kk_phrase_free);
    self->phrase = loaded;
    gtk_popover_popdown(GTK_POPOVER(self->menu));
    rebuild(self, KK_ROLE_TYPE, 0);
}

/* @entry is NULL unless the edit was typed. */
static gboolean
edit(KkPicker *self, const KkSplice *splice, GtkWidget *entry, char **fault)
{
    KkPhrase *edited = splice ? kk_phrase_edit(self->phrase, splice, fault) : NULL;
    if (!edited)
        return FALSE;
    if (!entry || entry != self->typed_in)
        g_ptr_array_add(self->done, g_strdup(kk_phrase_get_text(self->phrase)));
    g_ptr_array_set_size(self->undone, 0);
    self->typed_in = entry;
    kk_phrase_free(self->phrase);
    self->phrase = edited;
    return TRUE;
}

static void
reshape(KkPicker *self, const KkSplice *splice, KkControlRole used, guint index)
{
    g_autofree char *fault = NULL;
    if (edit(self, splice, NULL, &fault))
        rebuild(self, used, index);
    else
        show_state(self, fault);
}

static void
on_chosen(KkPicker *self, const KkSplice *splice)
{
    reshape(self, splice, KK_ROLE_TYPE, G_MAXUINT);
}

static void
take_typing(KkPicker *self, GtkWidget *entry, const KkPiece *piece)
{
    g_autofree char *fault = NULL;
    g_autoptr(KkSplice) splice = kk_phrase_plan_typing(
        self->phrase, piece, gtk_editable_get_text(GTK_EDITABLE(entry)), &fault);
    kk_messages_apply_style(entry, edit(self, splice, entry, &fault) ? NULL : "error");
    show_state(self, fault);
}

static GPtrArray *
list_choices(const KkPhrase *phrase, const KkPiece *piece, KkControlRole role)
{
    if (role == KK_ROLE_CHANGE)
        return kk_phrase_list_changes(phrase, piece);
    if (role == KK_ROLE_ADD)
        return kk_phrase_list_additions(phrase, piece);
    return kk_phrase_list_joins(phrase, piece, role == KK_ROLE_AND ? KK_OP_AND : KK_OP_OR);
}

static KkSplice *
plan(const KkPhrase *phrase, const KkPiece *piece, KkControlRole role)
{
    if (role == KK_ROLE_OPPOSITE)
        return kk_phrase_plan_opposite(phrase, piece);
    if (role == KK_ROLE_REMOVE)
        return kk_phrase_plan_removal(phrase, piece);
    return kk_phrase_plan_move(phrase, piece, role == KK_ROLE_UP);
}

static void
on_use(GtkWidget *widget, const char *action G_GNUC_UNUSED, GVariant *parameter)
{
    KkPicker *self = KK_PICKER(widget);
    guint index = g_variant_get_uint32(parameter);
    KkControl control = *get_control(self, index);
    const KkPiece *piece = kk_phrase_get_piece(self->phrase, control.piece);
    if (control.role == KK_ROLE_TYPE) {
        take_typing(self, control.widget, piece);
    } else if (control.role < KK_ROLE_OPPOSITE) {
        kk_picker_menu_open(self->menu, control.widget,
                            list_choices(self->phrase, piece, control.role));
    } else {
        g_autoptr(KkSplice) splice = plan(self->phrase, piece, control.role);
        reshape(self, splice, control.role == KK_ROLE_REMOVE ? KK_ROLE_TYPE : control.role, index);
    }
}

static void
on_history(GtkWidget *widget, const char *action, GVariant *parameter G_GNUC_UNUSED)
{
    KkPicker *self = KK_PICKER(widget);
    gboolean undoes = g_str_equal(action, "picker.undo");
    GPtrArray *from = undoes ? self->done : self->undone;
    if (from->len == 0)
        return;
    g_autofree char *text = g_ptr_array_steal_index(from, from->len - 1);
    g_ptr_array_add(undoes ? self->undone : self->done, g_strdup(kk_phrase_get_text(self->phrase)));
    load(self, text);
}

/* The phrase points into the program, which each change replaces. */
static void
on_document_changed(KkPicker *self)
{
    if (!kk_document_contains(self->document, self->subject) ||
        kk_document_get_program(self->document)->lang)
        gtk_window_destroy(GTK_WINDOW(self));
    else
        load(self, kk_phrase_get_text(self->phrase));
}

static void
on_apply(GtkWidget *widget, const char *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED)
{
    KkPicker *self = KK_PICKER(widget);
    const char *text = kk_phrase_get_text(self->phrase);
    g_signal_handlers_disconnect_by_data(self->document, self);
    if (!g_str_equal(text, self->opened))
        write_text(self, text);
    gtk_window_close(GTK_WINDOW(self));
}

static void
kk_picker_dispose(GObject *object)
{
    KkPicker *self = KK_PICKER(object);
    if (self->document)
        g_signal_handlers_disconnect_by_data(self->document, self);
    g_clear_object(&self->document);
    G_OBJECT_CLASS(kk_picker_parent_class)->dispose(object);
}

static void
kk_picker_finalize(GObject *object)
{
    KkPicker *self = KK_PICKER(object);
    g_clear_pointer(&self->phrase, kk_phrase_free);
    g_array_unref(self->controls);
    g_ptr_array_unref(self->done);
    g_ptr_array_unref(self->undone);
    g_free(self->opened);
    G_OBJECT_CLASS(kk_picker_parent_class)->finalize(object);
}

static void
kk_picker_class_init(KkPickerClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = kk_picker_dispose;
    G_OBJECT_CLASS(klass)->finalize = kk_picker_finalize;
    g_type_ensure(KK_TYPE_PICKER_MENU);
    gtk_widget_class_install_action(widget_class, "picker.use", "u", on_use);
    gtk_widget_class_install_action(widget_class, "picker.undo", NULL, on_history);
    gtk_widget_class_install_action(widget_class, "picker.redo", NULL, on_history);
    gtk_widget_class_install_action(widget_class, "picker.apply", NULL, on_apply);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
    gtk_widget_class_set_template_from_resource(widget_class, KK_INSPECTOR_RESOURCE("picker.ui"));
    gtk_widget_class_bind_template_child(widget_class, KkPicker, heading);
    gtk_widget_class_bind_template_child(widget_class, KkPicker, lead);
    gtk_widget_class_bind_template_child(widget_class, KkPicker, holder);
    gtk_widget_class_bind_template_child(widget_class, KkPicker, message);
    gtk_widget_class_bind_template_child(widget_class, KkPicker, fault);
    gtk_widget_class_bind_template_child(widget_class, KkPicker, preview);
    gtk_widget_class_bind_template_child(widget_class, KkPicker, menu);
    gtk_widget_class_bind_template_callback(widget_class, on_chosen);
}

static void
kk_picker_init(KkPicker *self)
{
    self->controls = g_array_new(FALSE, FALSE, sizeof(KkControl));
    self->done = g_ptr_array_new_with_free_func(g_free);
    self->undone = g_ptr_array_new_with_free_func(g_free);
    gtk_widget_init_template(GTK_WIDGET(self));
}

static const char *
get_lead(KkPicker *self)
{
    static const char *const CELLS[KK_N_CELLS] = {
        [KK_CELL_INIT] = N_("Once, on entering this state:"),
        [KK_CELL_UPDATE] = N_("On every tick in this state:"),
        [KK_CELL_WAIT] = N_("Stay in this state while:"),
        [KK_CELL_POSTWAIT] = N_("After waiting, just before the branches are tried:"),
        [KK_CELL_EXIT] = N_("Once, on leaving this state:"),
    };
    if (self->cell != KK_TAG_UNKNOWN)
        return _(CELLS[self->cell - KK_TAG_INIT]);
    if (self->is_do)
        return _("When this arrow is taken:");
    return self->subject->tag == KK_TAG_BRANCH ? _("After waiting, take this arrow if:")
                                               : _("Take this arrow at any time, as soon as:");
}

static char *
dup_subtitle(const KkElement *subject)
{
    if (subject->tag == KK_TAG_STATE)
        return g_strdup(kk_element_get(subject, KK_ATTR_NAME));
    const char *from = kk_element_get(subject->parent, KK_ATTR_NAME);
    const char *to = kk_element_get(
        subject, kk_arrow_get_kind(subject) == KK_ARROW_PAUSE ? KK_ATTR_CALL : KK_ATTR_TO);
    return g_strconcat(from ? from : "", " → ", to, NULL);
}

void
kk_picker_open(GtkWidget *opener, KkDocument *document, const KkElement *subject, const char *part)
{
    kk_document_flush(document);
    KkPicker *self =
        g_object_new(KK_TYPE_PICKER, "transient-for", gtk_widget_get_root(opener), NULL);
    self->document = g_object_ref(document);
    self->subject = subject;
    self->cell = kk_tag_find_child(subject->tag, part);
    self->is_do = g_str_equal(part, "do");
    self->opened = g_strdup(read_text(self));

    g_autofree char *subtitle = dup_subtitle(subject);
    gtk_window_set_title(GTK_WINDOW(self), get_kind(self) == KK_PHRASE_STEPS
                                               ? _("Pick Steps")
                                               : _("Pick a Condition"));
    adw_window_title_set_subtitle(self->heading, subtitle);
    gtk_label_set_text(self->lead, get_lead(self));
    load(self, self->opened);
    g_signal_connect_swapped(document, "changed", G_CALLBACK(on_document_changed), self);
    gtk_window_present(GTK_WINDOW(self));
}
