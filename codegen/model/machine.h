/* A machine as its file has it: a tree of elements whose values are the user's text, unchecked.
 * Anything well-formed fits, so a machine with errors can be opened, edited and saved whole.
 * check/program.h gives the typed view.
 *
 * Elements and strings belong to the machine and live as long as it does, even once unlinked or
 * replaced. An undo history may therefore keep plain pointers to them. */
#pragma once

#include "base/arena.h"
#include "base/source.h"
#include "model/schema.h"

typedef struct KkAttribute KkAttribute;
struct KkAttribute {
    KkAttribute *next;
    const char *value;
    const char *unknown_name; /* only for KK_ATTR_UNKNOWN */
    KkAttr key;
};

typedef struct KkElement KkElement;
struct KkElement {
    KkElement *parent; /* NULL while unlinked */
    KkElement *first_child;
    KkElement *last_child;
    KkElement *previous;
    KkElement *next;
    KkAttribute *attributes;
    const char *text;  /* NULL if empty */
    guint offset;      /* of its '<' in the source */
    guint anchor : 27; /* for raw XML inside an element with text: where in that text it stands */
    guint tag : 5;     /* a KkTag */
};

typedef struct {
    KkArena *arena;
    KkElement *document;
    KkElement *root;      /* <machine> */
    KkSource *source;     /* what was loaded, or NULL */
    gboolean edited;      /* since then, so that offsets no longer hold */
    GHashTable *entities; /* the text of each one that the source uses, by name; or NULL */
} KkMachine;

/* A machine with a name and no states. */
KkMachine *kk_machine_new(const char *name);
void kk_machine_free(KkMachine *machine);

/* The file's path, or a stand-in for a machine that has none. */
const char *kk_machine_get_path(const KkMachine *machine);

/* Reading. A missing attribute, child or text is NULL. */

const char *kk_element_get(const KkElement *element, KkAttr key);
gboolean kk_element_get_flag(const KkElement *element, KkAttr key);
KkElement *kk_element_find_child(const KkElement *element, KkTag tag);
KkElement *kk_element_find_next(const KkElement *element, KkTag tag);
/* @element itself, or the nearest one around it, that has @tag. */
const KkElement *kk_element_find_enclosing(const KkElement *element, KkTag tag);
/* NULL also if the text is blank. */
const char *kk_element_get_child_text(const KkElement *element, KkTag tag);

/* NOLINTBEGIN(bugprone-macro-parentheses): @child is being declared. */
#define KK_FOR_CHILDREN(child, element)                                                            \
    for (KkElement *child = (element)->first_child; (child); (child) = (child)->next)
#define KK_FOR_TAGGED(child, element, tag)                                                         \
    for (KkElement *child = kk_element_find_child(element, tag); (child);                          \
         (child) = kk_element_find_next(child, tag))
/* NOLINTEND(bugprone-macro-parentheses) */

/* Editing. Text is copied, with U+FFFD for what XML cannot hold; NULL removes a value. */

KkElement *kk_element_new(KkMachine *machine, KkTag tag);
/* A deep, unlinked copy. @original may belong to another machine. */
KkElement *kk_element_copy(KkMachine *machine, const KkElement *original);
/* Whether XML can hold @c. The setters store U+FFFD for any other. */
gboolean kk_is_storable(gunichar c);
void kk_element_set(KkMachine *machine, KkElement *element, KkAttr key, const char *value);
void kk_element_set_text(KkMachine *machine, KkElement *element, const char *text);
/* Links @child ahead of @before, or last if that is NULL. */
void kk_element_insert(KkMachine *machine, KkElement *parent, KkElement *child, KkElement *before);
void kk_element_unlink(KkMachine *machine, KkElement *element);
/* A new last child. */
KkElement *kk_element_append_new(KkMachine *machine, KkElement *parent, KkTag tag);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KkMachine, kk_machine_free)
