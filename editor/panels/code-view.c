#include "panels/code-view.h"

#include "document/generation.h"
#include "panels/code-page.h"
#include "parts/copy-text.h"
#include "parts/wording.h"

#include <adwaita.h>

enum {
    TYPING_PAUSE_MS = 250
};

struct _KkCodeView {
    GtkWidget parent_instance;
    GtkWidget *toolbar;
    GtkDropDown *chooser;
    GtkStringList *names;
    GtkLabel *status;
    GtkWidget *pager;
    GtkLabel *range;
    GtkWidget *scroller;
    GtkSourceView *view;
    KkCodePage page;
    KkStorage *storage;
    KkDocument *document;

    KkGenerated *output;   /* the last good one, or NULL */
    GPtrArray *states;     /* the elements that its spans count */
    GPtrArray *job_states; /* the same for the job under way; NULL if there is none */
    GCancellable *cancellable;
    guint timer;
    gboolean stale;    /* the document has changed since the last job began */
    gboolean seeking;  /* the selected state is still to be scrolled to */
    gboolean choosing; /* the chooser is being set from here */
};

G_DEFINE_FINAL_TYPE(KkCodeView, kk_code_view, GTK_TYPE_WIDGET)

static const KkGeneratedFile *
get_file(KkCodeView *self, guint index)
{
    return self->output && index < self->output->files->len ? self->output->files->pdata[index]
                                                            : NULL;
}

static const KkGeneratedFile *
get_chosen_file(KkCodeView *self)
{
    return get_file(self, gtk_drop_down_get_selected(self->chooser));
}

/* The longest span of the selected state, and the index of its file. Empty if there is none. */
static KkStateSpan
find_selected_span(KkCodeView *self, guint *file_index)
{
    const KkElement *selected = kk_selection_get_single(kk_document_get_selection(self->document));
    KkStateSpan best = {0};
    guint state = 0;
    if (!selected || !self->output ||
        !g_ptr_array_find(self->states, kk_element_find_enclosing(selected, KK_TAG_STATE), &state))
        return best;
    for (guint i = 0; i < self->output->files->len; i++) {
        const GArray *spans = get_file(self, i)->spans;
        for (guint j = 0; spans && j < spans->len; j++) {
            KkStateSpan span = g_array_index(spans, KkStateSpan, j);
            if (span.state == state &&
                span.end_line - span.first_line > best.end_line - best.first_line) {
                best = span;
                *file_index = i;
            }
        }
    }
    return best;
}

static void
show_page(KkCodeView *self, guint first_line)
{
    const KkGeneratedFile *file = get_chosen_file(self);
    KkCodePage *page = &self->page;
    if (!file)
        return;
    gtk_source_buffer_set_language(
        GTK_SOURCE_BUFFER(gtk_text_view_get_buffer(GTK_TEXT_VIEW(self->view))),
        gtk_source_language_manager_guess_language(gtk_source_language_manager_get_default(),
                                                   file->name, NULL));
    kk_code_page_show(page, file->text, first_line);
    guint index = G_MAXUINT;
    KkStateSpan span = find_selected_span(self, &index);
    kk_code_page_highlight(page, span.first_line,
                           get_file(self, index) == file ? span.end_line : span.first_line);

    g_autofree char *range = g_strdup_printf(_("Lines %u–%u of %u"), page->first_line + 1,
                                             page->end_line, page->n_lines);
    gtk_label_set_text(self->range, range);
    gtk_widget_set_visible(self->pager, page->end_line - page->first_line < page->n_lines);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "code.earlier", page->first_line > 0);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "code.later", page->end_line < page->n_lines);
}

static void
choose_file(KkCodeView *self, guint index)
{
    self->choosing = TRUE;
    gtk_drop_down_set_selected(self->chooser, index);
    self->choosing = FALSE;
}

static void
show_output(KkCodeView *self)
{
    guint index = 0;
    KkStateSpan span = find_selected_span(self, &index);
    guint first_line = self->page.first_line;
    if (!self->seeking || span.end_line == 0) {
        show_page(self, first_line);
        return;
    }
    self->seeking = FALSE;
    choose_file(self, index);
    if (span.first_line < first_line || span.end_line > first_line + KK_CODE_PAGE_LINES)
        first_line = span.first_line - MIN(span.first_line, KK_CODE_PAGE_LINES / 4);
    show_page(self, first_line);
    kk_code_page_scroll_to(&self->page, span.first_line);
}

/* Keeps the chosen file if it is still there. Otherwise chooses the largest, which has the logic.
 */
static void
list_files(KkCodeView *self)
{
    const GPtrArray *files = self->output->files;
    guint n_listed = g_list_model_get_n_items(G_LIST_MODEL(self->names));
    g_autofree const char **names = g_new0(const char *, files->len + 1);
    gboolean same = files->len == n_listed;
    guint largest = 0;
    for (guint i = 0; i < files->len; i++) {
        names[i] = get_file(self, i)->name;
        same = same && g_str_equal(names[i], gtk_string_list_get_string(self->names, i));
        if (get_file(self, i)->text->len > get_file(self, largest)->text->len)
            largest = i;
    }
    if (same)
        return;
    self->choosing = TRUE;
    gtk_string_list_splice(self->names, 0, n_listed, names);
    choose_file(self, largest);
    self->seeking = TRUE;
}

/* @errors is NULL when the output is up to date. */
static void
show_status(KkCodeView *self, const KkDiagnostics *errors)
{
    const char *reason = NULL;
    for (guint i = 0; errors && !reason && i < errors->items->len; i++) {
        const KkDiagnostic *diagnostic = errors->items->pdata[i];
        reason = diagnostic->severity == KK_SEVERITY_ERROR ? diagnostic->message : NULL;
    }
    g_autofree char *line = kk_dup_one_line(reason ? reason : "");
    g_autofree char *text =
        reason ? g_strdup_printf(self->output ? _("Out of date until this is fixed: %s")
                                              : _("No code until this is fixed: %s"),
                                 line)
               : NULL;
    gtk_label_set_text(self->status, text ? text : "");
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->status), text);
    gtk_widget_set_opacity(self->scroller, reason ? 0.45 : 1);
    gtk_widget_set_visible(GTK_WIDGET(self->chooser), self->output != NULL);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "code.copy", self->output != NULL);
}

static void generate_soon(KkCodeView *self, guint delay);

static void
on_generated(GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer data)
{
    g_autoptr(KkCodeView) self = data;
    g_autoptr(KkGenerated) generated = kk_generation_finish(result);
    g_autoptr(GPtrArray) states = g_steal_pointer(&self->job_states);
    if (!generated || !self->document)
        return;
    if (generated->files->len == 0) {
        show_status(self, generated->diagnostics);
    } else {
        g_clear_pointer(&self->output, kk_generated_free);
        g_clear_pointer(&self->states, g_ptr_array_unref);
        self->output = g_steal_pointer(&generated);
        self->states = g_steal_pointer(&states);
        list_files(self);
        show_output(self);
        show_status(self, kk_document_get_problems(self->document));
    }
    if (self->stale && !self->timer)
        generate_soon(self, 0);
}

/* One job runs at a time, so that a slow machine cannot fill every core. */
static gboolean
generate(gpointer data)
{
    KkCodeView *self = data;
    const KkProgram *program = kk_document_get_program(self->document);
    const KkDiagnostics *problems = kk_document_get_problems(self->document);
    self->timer = 0;
    if (self->job_states || !gtk_widget_get_mapped(GTK_WIDGET(self)))
        return G_SOURCE_REMOVE;
    self->stale = FALSE;
    if (problems->n_errors > 0) {
        show_status(self, problems);
        return G_SOURCE_REMOVE;
    }
    self->job_states = g_ptr_array_sized_new(program->n_states);
    for (guint i = 0; i < program->n_states; i++)
        g_ptr_array_add(self->job_states, (gpointer)program->states[i].element);
    g_auto(GStrv) targets = kk_generation_dup_targets(self->document);
    kk_generation_preview_async(self->storage, targets[0], self->cancellable, on_generated,
                                g_object_ref(self));
    return G_SOURCE_REMOVE;
}

static void
generate_soon(KkCodeView *self, guint delay)
{
    self->stale = TRUE;
    g_clear_handle_id(&self->timer, g_source_remove);
    if (gtk_widget_get_mapped(GTK_WIDGET(self)))
        self->timer = g_timeout_add(delay, generate, self);
}

static void
on_document_changed(KkCodeView *self, const KkChange *change)
{
    /* Help and notes become comments, though the checker has no need to read them again. */
    gboolean matters = change->problems;
    for (guint i = 0; !matters && i < change->items->len; i++) {
        KkTag tag = ((const KkElement *)change->items->pdata[i])->tag;
        matters = tag == KK_TAG_MACHINE || kk_tag_is_declaration(tag);
    }
    if (matters)
        generate_soon(self, TYPING_PAUSE_MS);
}

static void
on_path_changed(KkCodeView *self)
{
    generate_soon(self, 0);
}

static void
on_selection_changed(KkCodeView *self)
{
    self->seeking = TRUE;
    if (gtk_widget_get_mapped(GTK_WIDGET(self)))
        show_output(self);
}

static void
on_file_chosen(KkCodeView *self)
{
    if (self->choosing || !self->output)
        return;
    show_page(self, 0);
    kk_code_page_scroll_to(&self->page, 0);
}

static void
on_dark_changed(KkCodeView *self)
{
    kk_code_page_set_dark(&self->page, adw_style_manager_get_dark(adw_style_manager_get_default()));
}

static void
turn_page_action(GtkWidget *widget, const char *name, GVariant *parameter G_GNUC_UNUSED)
{
    KkCodeView *self = KK_CODE_VIEW(widget);
    const KkCodePage *page = &self->page;
    show_page(self, g_str_equal(name, "code.later")
                        ? page->end_line
                        : page->first_line - MIN(page->first_line, KK_CODE_PAGE_LINES));
    kk_code_page_scroll_to(&self->page, page->first_line);
}

static void
copy_action(GtkWidget *widget, const char *name G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED)
{
    const KkGeneratedFile *file = get_chosen_file(KK_CODE_VIEW(widget));
    if (file)
        kk_copy_text(widget, file->text->str);
}

static void
kk_code_view_map(GtkWidget *widget)
{
    KkCodeView *self = KK_CODE_VIEW(widget);
    on_dark_changed(self);
    GTK_WIDGET_CLASS(kk_code_view_parent_class)->map(widget);
    if (self->stale)
        generate_soon(self, 0);
    show_output(self);
}

static void
kk_code_view_dispose(GObject *object)
{
    KkCodeView *self = KK_CODE_VIEW(object);
    if (self->document) {
        g_signal_handlers_disconnect_by_data(self->storage, self);
        g_signal_handlers_disconnect_by_data(self->document, self);
        g_signal_handlers_disconnect_by_data(kk_document_get_selection(self->document), self);
    }
    g_signal_handlers_disconnect_by_data(adw_style_manager_get_default(), self);
    g_cancellable_cancel(self->cancellable);
    g_clear_object(&self->cancellable);
    g_clear_handle_id(&self->timer, g_source_remove);
    g_clear_pointer(&self->output, kk_generated_free);
    g_clear_pointer(&self->states, g_ptr_array_unref);
    gtk_widget_dispose_template(GTK_WIDGET(self), KK_TYPE_CODE_VIEW);
    g_clear_object(&self->document);
    g_clear_object(&self->storage);
    G_OBJECT_CLASS(kk_code_view_parent_class)->dispose(object);
}

static void
kk_code_view_class_init(KkCodeViewClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = kk_code_view_dispose;
    widget_class->map = kk_code_view_map;
    g_type_ensure(GTK_SOURCE_TYPE_VIEW);
    gtk_widget_class_set_css_name(widget_class, "codeview");
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/karakuri/Editor/panels/code-view.ui");
    gtk_widget_class_bind_template_child(widget_class, KkCodeView, toolbar);
    gtk_widget_class_bind_template_child(widget_class, KkCodeView, chooser);
    gtk_widget_class_bind_template_child(widget_class, KkCodeView, names);
    gtk_widget_class_bind_template_child(widget_class, KkCodeView, status);
    gtk_widget_class_bind_template_child(widget_class, KkCodeView, pager);
    gtk_widget_class_bind_template_child(widget_class, KkCodeView, range);
    gtk_widget_class_bind_template_child(widget_class, KkCodeView, scroller);
    gtk_widget_class_bind_template_child(widget_class, KkCodeView, view);
    gtk_widget_class_bind_template_callback(widget_class, on_file_chosen);
    gtk_widget_class_install_action(widget_class, "code.earlier", NULL, turn_page_action);
    gtk_widget_class_install_action(widget_class, "code.later", NULL, turn_page_action);
    gtk_widget_class_install_action(widget_class, "code.copy", NULL, copy_action);
}

static void
kk_code_view_init(KkCodeView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    kk_code_page_init(&self->page, self->view);
    self->cancellable = g_cancellable_new();
    self->stale = TRUE;
    show_status(self, NULL);
    g_signal_connect_swapped(adw_style_manager_get_default(), "notify::dark",
                             G_CALLBACK(on_dark_changed), self);
}

GtkWidget *
kk_code_view_new(KkStorage *storage)
{
    KkCodeView *self = g_object_new(KK_TYPE_CODE_VIEW, NULL);
    self->storage = g_object_ref(storage);
    self->document = g_object_ref(kk_storage_get_document(storage));
    g_signal_connect_swapped(storage, "notify::path", G_CALLBACK(on_path_changed), self);
    g_signal_connect_swapped(self->document, "changed", G_CALLBACK(on_document_changed), self);
    g_signal_connect_swapped(kk_document_get_selection(self->document), "changed",
                             G_CALLBACK(on_selection_changed), self);
    return GTK_WIDGET(self);
}
