/* Everything that a user can do to a machine. Each call is one command, unless it stands between
 * kk_document_begin() and kk_document_end(). A call that changes nothing leaves no command. */
#pragma once

#include "document/document.h"

/* Values (edit-values.c). Quick changes to one value merge, so a burst of typing is one command. */

/* An empty or NULL @value removes an attribute that is not required. For names, see below. */
void kk_edit_set_attribute(KkDocument *document, const KkElement *element, KkAttr key,
                           const char *value);
/* The text of a declaration, arrow, field, embed, group or sticky. */
void kk_edit_set_text(KkDocument *document, const KkElement *element, const char *text);
/* A cell or a note, whose element comes and goes with its text. */
void kk_edit_set_child_text(KkDocument *document, const KkElement *parent, KkTag tag,
                            const char *text);
/* Changes a declaration's type, and drops what no longer fits: its value, min and max. */
void kk_edit_set_type(KkDocument *document, const KkElement *decl, KkType type);
/* An attribute of <generate>, which comes and goes with them. */
void kk_edit_set_generate(KkDocument *document, KkAttr key, const char *value);
/* Makes the document read as @machine does. Unlike reopening, this can be undone. */
void kk_edit_replace_all(KkDocument *document, const KkMachine *machine, const char *label);

/* Names (rename.c) of the machine, a state, a declaration, a group or a field. */

/* Why @element cannot have @name, or NULL if it can. */
char *kk_edit_dup_name_fault(KkDocument *document, const KkElement *element, const char *name);
/* Updates every use, except inside native code. Does nothing, and returns FALSE, for a faulty name.
 */
gboolean kk_edit_rename(KkDocument *document, const KkElement *element, const char *name);

/* Structure (edit-structure.c). New things get unique names. */

typedef enum {
    KK_ARROW_BRANCH,
    KK_ARROW_INTERRUPT,
    KK_ARROW_PAUSE,
} KkArrowKind;

/* In the open group. A machine without a start takes it as that. */
const KkElement *kk_edit_add_state(KkDocument *document, double x, double y);
/* A declaration or an embed of the machine, or a field of it or of a state. */
const KkElement *kk_edit_add_child(KkDocument *document, const KkElement *parent, KkTag tag);
/* Last of its kind, but ahead of an "otherwise". @target may be NULL, for an arrow that is not
 * aimed yet. */
const KkElement *kk_edit_add_arrow(KkDocument *document, const KkElement *state, KkArrowKind kind,
                                   const KkElement *target);
/* @arrow may also be a state, whose `call` is then aimed. */
void kk_edit_aim_arrow(KkDocument *document, const KkElement *arrow, const KkElement *target);
/* Returns the arrow, which is a new element if it changed between branch and interrupt. */
const KkElement *kk_edit_set_arrow_kind(KkDocument *document, const KkElement *arrow,
                                        KkArrowKind kind);
KkArrowKind kk_arrow_get_kind(const KkElement *arrow);
/* Moves @element, with the comments ahead of it, to @index among its siblings of the same tag. */
void kk_edit_reorder(KkDocument *document, const KkElement *element, guint index);
/* Any elements. A state takes with it the arrows and calls that lead to it; a group, all inside it.
 */
void kk_edit_delete(KkDocument *document, const GPtrArray *elements);
void kk_edit_delete_one(KkDocument *document, const KkElement *element);
/* Removes the unknown element, stray text or unknown attribute that a problem points at. */
gboolean kk_place_is_foreign(KkPlace place);
void kk_edit_remove_foreign(KkDocument *document, KkPlace place);

/* The drawing (edit-layout.c). An item is a state, a group or a sticky. */

typedef struct {
    const KkElement *item;
    double x;
    double y;
} KkPlacement;

/* With @merges, quick moves become one command, as for the arrow keys. */
void kk_edit_move(KkDocument *document, const KkPlacement *placements, guint count,
                  gboolean merges);
void kk_edit_resize_sticky(KkDocument *document, const KkElement *sticky, double width,
                           double height);
/* "#rrggbb", or NULL for none. */
void kk_edit_set_color(KkDocument *document, const GPtrArray *items, const char *color);
/* A PNG, or NULL for none. */
void kk_edit_set_thumbnail(KkDocument *document, const KkElement *state, GBytes *png);
const KkElement *kk_edit_add_sticky(KkDocument *document, double x, double y);
/* Folds items of the open group into a new group at their top left. They keep their positions. */
const KkElement *kk_edit_group(KkDocument *document, const KkPlacement *placements, guint count);
/* Unfolds the group where its box is. Returns the items that were in it. */
GPtrArray *kk_edit_ungroup(KkDocument *document, const KkElement *group);
/* @group is NULL for the top level. A group is never put inside itself. */
void kk_edit_move_to_group(KkDocument *document, const GPtrArray *items, const KkElement *group);

/* The clipboard (clipboard.c) holds a small machine as XML text. */

/* The items, all inside the groups among them, and the declarations that their cells use: in
 * a native machine, all of them. */
char *kk_clipboard_dup_text(KkDocument *document, const KkPlacement *placements, guint count);
/* Pastes into the open group, with the top left at @x, @y. Names are made unique, and arrows
 * between the copies follow. Missing declarations are added. Returns the new items of that group,
 * or NULL if @text is no machine. */
GPtrArray *kk_edit_paste(KkDocument *document, const char *text, double x, double y);
