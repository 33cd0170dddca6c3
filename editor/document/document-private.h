/* What edits are built from. Each step needs an open command, and does nothing to an element that
 * has left the machine. Private to document/. */
#pragma once

#include "document/document.h"
#include "document/history.h"
#include "logic/lexer.h"

#define KK_UNTITLED_NAME "Untitled"

gboolean kk_document_is_in_command(KkDocument *self);
/* Ends the outermost command by taking back its steps. Nobody hears of them. */
void kk_document_cancel(KkDocument *self);
/* From now on no undo or redo leads to what is saved. */
void kk_document_mark_unsaved(KkDocument *self);

/* Lists @warnings, whose places are in the document's machine, among its problems. */
void kk_document_add_notices(KkDocument *self, const KkDiagnostics *warnings);

/* Like kk_document_begin(), for a command that merges with a burst of others about the same thing.
 */
void kk_document_begin_burst(KkDocument *self, const char *label, gconstpointer subject, int part);

/* @part is a KkAttr or KK_PART_TEXT; NULL removes the value. */
void kk_document_set(KkDocument *self, const KkElement *element, int part, const char *value);
void kk_document_insert(KkDocument *self, const KkElement *parent, KkElement *child,
                        const KkElement *before);
void kk_document_remove(KkDocument *self, const KkElement *element);

/* A new child, after the last of its kind. */
KkElement *kk_document_add(KkDocument *self, const KkElement *parent, KkTag tag);
/* An unlinked copy of an element of any machine. */
KkElement *kk_document_import(KkDocument *self, const KkElement *element);
/* Links @child after the last of its kind, so that the tree keeps the order in which it is saved.
 */
void kk_document_append(KkDocument *self, const KkElement *parent, KkElement *child);

/* The document's index, or NULL if the open command has made it stale. */
const KkLayoutIndex *kk_document_peek_layout(KkDocument *self);

/* Removes a cell, a note or <generate> that has nothing left in it. */
void kk_document_remove_if_bare(KkDocument *self, const KkElement *element);

/* The <layout>, made if need be. */
KkElement *kk_document_need_layout(KkDocument *self);

/* The names that elements have, for making new ones. */
typedef struct KkNames KkNames;

/* Of the states, the declarations, the groups, or the fields of @parent: whichever @tag is among.
 * With no @parent, none yet.
 */
KkNames *kk_names_new(const KkElement *parent, KkTag tag);
void kk_names_free(KkNames *names);
gboolean kk_names_has(const KkNames *names, const char *name);
/* @wanted, or else that with a number. The result is taken from then on, and lasts as @names does.
 */
const char *kk_names_take(KkNames *names, const char *wanted);

gboolean kk_names_equal(const char *a, const char *b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KkNames, kk_names_free)

/* For states that are about to get @names: removes the nodes and thumbnails that a former bearer of
 * one left behind. */
void kk_document_drop_stale_layout(KkDocument *self, const KkNames *names);

typedef struct {
    const KkElement *element;
    const char *name;
    gboolean done; /* set unless the name is faulty */
} KkRename;

/* Renames all at once, in one pass over the machine. */
void kk_document_rename_all(KkDocument *self, KkRename *renames, guint count);

/* Calls @visit for each attribute in and below @element that names a state. */
typedef void (*KkLinkVisitor)(const KkElement *element, KkAttr key, gpointer data);
void kk_foreach_state_link(const KkElement *element, KkLinkVisitor visit, gpointer data);

/* Calls @visit for each cell, condition and `do` of @state. */
typedef void (*KkCodeVisitor)(KkPlace place, const char *text, gpointer data);
void kk_foreach_code(const KkElement *state, KkCodeVisitor visit, gpointer data);

/* NULL unless @token of @text is a name. */
char *kk_token_dup_name(const char *text, KkToken token);

/* Sets a number of the layout, rounded, in the same form under every locale. */
void kk_document_set_number(KkDocument *self, const KkElement *element, KkAttr key, double value);

/* Whether the next state to come should become the start. */
gboolean kk_machine_lacks_start(const KkMachine *machine);

/* Every state, then every group and sticky, in file order. */
GPtrArray *kk_machine_list_items(const KkMachine *machine);

/* @elements, and every item inside the groups among them. */
GPtrArray *kk_document_list_with_contents(KkDocument *self, const GPtrArray *elements);
