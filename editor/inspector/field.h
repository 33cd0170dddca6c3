/* A form for one value, with its caption and its problems. It hides while its subject is of a kind
 * that has no such value. A UI file adds the control as a child of type "control".
 *
 * Properties:
 *   "part"       an attribute, a child such as "init", or "text" for the subject's own
 *   "title"      the caption, and the control's accessible name
 *   "captioned"  whether the caption shows; the box's orientation says where
 *   "hint"       what shows while the value is empty */
#pragma once

#include "inspector/form.h"

#define KK_TYPE_FIELD (kk_field_get_type())
G_DECLARE_DERIVABLE_TYPE(KkField, kk_field, KK, FIELD, KkForm)

struct _KkFieldClass {
    KkFormClass parent_class;

    /* Finds the value; the element is NULL if it does not exist yet. FALSE if there can be none. */
    gboolean (*locate)(KkField *self, KkPlace *place);
    /* Fills the control. @value is never NULL. */
    void (*display)(KkField *self, const char *value, gboolean fresh);
    /* Optional. Marks the stretches that @problems point at. */
    void (*mark)(KkField *self, const GPtrArray *problems);
    /* Optional. Selects characters; @end is -1 for the last. */
    void (*select)(KkField *self, int start, int end);
};

/* The widget that takes the focus and the accessible name. Its widget name is the part. */
void kk_field_set_input(KkField *self, GtkWidget *input);

const char *kk_field_get_part(KkField *self);
const char *kk_field_get_hint(KkField *self);
KkPlace kk_field_get_place(KkField *self);

/* These two take effect at the next refresh. A field that is not apt is hidden while it is empty.
 */
void kk_field_set_hint(KkField *self, const char *hint);
void kk_field_set_apt(KkField *self, gboolean apt);

/* Never NULL. */
const char *kk_field_read(KkField *self);
void kk_field_write(KkField *self, const char *value);
/* Whether the refresh comes from this field's own write, and so must leave the control alone. */
gboolean kk_field_is_writing(KkField *self);

/* Says why the user's input was refused, in place of the problems. NULL takes that back. */
void kk_field_set_fault(KkField *self, const char *fault);
