/* A widget that shows one element, its subject. Pages, lists, rows and fields are all forms, and
 * are reused from one subject to the next. By default, a form passes each call on to those inside
 * it. */
#pragma once

#include "document/edits.h"

#include <gtk/gtk.h>

#define KK_INSPECTOR_RESOURCE(name) "/org/karakuri/Editor/inspector/" name

#define KK_TYPE_FORM (kk_form_get_type())
G_DECLARE_DERIVABLE_TYPE(KkForm, kk_form, KK, FORM, GtkBox)

typedef struct {
    KkDocument *document;
    /* Of KkDiagnostic: the page's problems that nothing shows yet. A form takes out those it shows.
     */
    GPtrArray *problems;
} KkShowing;

struct _KkFormClass {
    GtkBoxClass parent_class;

    /* Never edits the document. @fresh tells that the subject is another than last time. */
    void (*refresh)(KkForm *self, const KkShowing *showing, gboolean fresh);
    /* Hands over what is still being typed. */
    void (*commit)(KkForm *self);
    /* Focuses the value at @place, if this form has it. */
    gboolean (*reveal)(KkForm *self, KkPlace place);
};

void kk_form_show(KkForm *self, const KkShowing *showing, const KkElement *subject);
void kk_form_commit(KkForm *self);
gboolean kk_form_reveal(KkForm *self, KkPlace place);

KkDocument *kk_form_get_document(KkForm *self);
const KkElement *kk_form_get_subject(KkForm *self);

/* FALSE while the form is being refreshed, so that filling a control is not taken for an edit, and
 * once its subject has left the machine. */
gboolean kk_form_can_edit(KkForm *self);

/* Hides the form, unless it is @needed or the user is still in it. */
void kk_form_set_needed(KkForm *self, gboolean needed);

gboolean kk_has_focus_within(GtkWidget *widget);
/* Hands the focus to the canvas rather than hide it with @widget. */
void kk_set_shown(GtkWidget *widget, gboolean shown);
/* Scrolls to @widget, or to the cursor of a text view, once it has been laid out. */
void kk_scroll_to(GtkWidget *widget);
