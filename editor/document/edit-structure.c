#include "base/text.h"
#include "document/document-private.h"
#include "document/edits.h"

static const KkElement *
add_named(KkDocument *document, const KkElement *parent, KkTag tag, const char *wanted)
{
    g_autoptr(KkNames) names = kk_names_new(parent, tag);
    const KkElement *element = kk_document_add(document, parent, tag);
    kk_document_set(document, element, KK_ATTR_NAME, kk_names_take(names, wanted));
    return element;
}

gboolean
kk_machine_lacks_start(const KkMachine *machine)
{
    const char *start = kk_element_get(machine->root, KK_ATTR_START);
    return !start || !*start || !kk_element_find_child(machine->root, KK_TAG_STATE);
}

const KkElement *
kk_edit_add_state(KkDocument *document, double x, double y)
{
    const KkElement *root = kk_document_get_machine(document)->root;
    const KkElement *group = kk_selection_get_group(kk_document_get_selection(document));
    gboolean starts = kk_machine_lacks_start(kk_document_get_machine(document));
    kk_document_begin(document, _("Add State"));
    const KkElement *state = add_named(document, root, KK_TAG_STATE, "State");
    if (starts)
        kk_document_set(document, root, KK_ATTR_START, kk_element_get(state, KK_ATTR_NAME));
    kk_edit_move(document, &(KkPlacement){state, x, y}, 1, FALSE);
    g_autoptr(GPtrArray) items = g_ptr_array_new();
    g_ptr_array_add(items, (gpointer)state);
    kk_edit_move_to_group(document, items, group);
    kk_document_end(document);
    return state;
}

const KkElement *
kk_edit_add_child(KkDocument *document, const KkElement *parent, KkTag tag)
{
    static const KkType first_types[KK_N_TAGS] = {
        [KK_TAG_PARAM] = KK_TYPE_FLOAT, [KK_TAG_VAR] = KK_TYPE_INT, [KK_TAG_QUERY] = KK_TYPE_BOOL};
    g_autofree char *name = g_strconcat("new_", kk_tag_name(tag), NULL);
    kk_document_begin(document, _("Add"));
    const KkElement *child = tag == KK_TAG_EMBED ? kk_document_add(document, parent, tag)
                                                 : add_named(document, parent, tag, name);
    if (first_types[tag])
        kk_document_set(document, child, KK_ATTR_TYPE, kk_type_name(first_types[tag]));
    kk_document_end(document);
    return child;
}

KkArrowKind
kk_arrow_get_kind(const KkElement *arrow)
{
    if (arrow->tag == KK_TAG_BRANCH)
        return KK_ARROW_BRANCH;
    return kk_element_get(arrow, KK_ATTR_CALL) && !kk_element_get(arrow, KK_ATTR_TO)
               ? KK_ARROW_PAUSE
               : KK_ARROW_INTERRUPT;
}

static KkAttr
target_key(KkArrowKind kind)
{
    return kind == KK_ARROW_PAUSE ? KK_ATTR_CALL : KK_ATTR_TO;
}

static void
aim(KkDocument *document, const KkElement *arrow, KkArrowKind kind, const char *name)
{
    kk_document_set(document, arrow, (int)target_key(kind), name ? name : "");
    kk_document_set(document, arrow, kind == KK_ARROW_PAUSE ? KK_ATTR_TO : KK_ATTR_CALL, NULL);
}

static const KkElement *
first_of_comments(const KkElement *element)
{
    while (element->previous && element->previous->tag == KK_TAG_COMMENT)
        element = element->previous;
    return element;
}

/* Moves the siblings from @first to @last ahead of @before. */
static void
move_run(KkDocument *document, const KkElement *first, const KkElement *last,
         const KkElement *before)
{
    const KkElement *parent = first->parent;
    for (const KkElement *moved = NULL, *next = first; moved != last;) {
        moved = next;
        next = moved->next;
        kk_document_remove(document, moved);
        kk_document_insert(document, parent, (KkElement *)moved, before);
    }
}

/* The unconditional branch that ends a list of conditional ones, or NULL. */
static const KkElement *
find_otherwise(const KkElement *state)
{
    const KkElement *previous = NULL;
    const KkElement *last = NULL;
    KK_FOR_TAGGED (branch, state, KK_TAG_BRANCH) {
        previous = last;
        last = branch;
    }
    return previous && !kk_is_blank(previous->text) && kk_is_blank(last->text) ? last : NULL;
}

const KkElement *
kk_edit_add_arrow(KkDocument *document, const KkElement *state, KkArrowKind kind,
                  const KkElement *target)
{
    const KkElement *otherwise = kind == KK_ARROW_BRANCH ? find_otherwise(state) : NULL;
    kk_document_begin(document, _("Connect"));
    const KkElement *arrow = kk_document_add(
        document, state, kind == KK_ARROW_BRANCH ? KK_TAG_BRANCH : KK_TAG_INTERRUPT);
    if (otherwise)
        move_run(document, arrow, arrow, first_of_comments(otherwise));
    aim(document, arrow, kind, target ? kk_element_get(target, KK_ATTR_NAME) : NULL);
    kk_document_end(document);
    return arrow;
}

void
kk_edit_aim_arrow(KkDocument *document, const KkElement *arrow, const KkElement *target)
{
    const char *name = target ? kk_element_get(target, KK_ATTR_NAME) : NULL;
    kk_document_begin(document, _("Re-aim Arrow"));
    if (arrow->tag == KK_TAG_STATE)
        kk_document_set(document, arrow, KK_ATTR_CALL, name);
    else
        aim(document, arrow, kk_arrow_get_kind(arrow), name);
    kk_document_end(document);
}

const KkElement *
kk_edit_set_arrow_kind(KkDocument *document, const KkElement *arrow, KkArrowKind kind)
{
    KkArrowKind old_kind = kk_arrow_get_kind(arrow);
    const char *target = kk_element_get(arrow, target_key(old_kind));
    if (kind == old_kind || !kk_document_contains(document, arrow))
        return arrow;
    kk_document_begin(document, _("Change Arrow"));
    if (kind == KK_ARROW_BRANCH || old_kind == KK_ARROW_BRANCH) {
        const KkElement *state = arrow->parent;
        KkElement *other = kk_document_import(document, arrow);
        other->tag = kind == KK_ARROW_BRANCH ? KK_TAG_BRANCH : KK_TAG_INTERRUPT;
        const KkElement *comments = first_of_comments(arrow);
        kk_document_append(document, state, other);
        if (comments != arrow)
            move_run(document, comments, arrow->previous, other);
        kk_document_remove(document, arrow);
        kk_document_set(document, other, KK_ATTR_NOWAIT, NULL);
        arrow = other;
    }
    aim(document, arrow, kind, target);
    kk_document_end(document);
    return arrow;
}

void
kk_edit_reorder(KkDocument *document, const KkElement *element, guint index)
{
    if (!kk_document_contains(document, element))
        return;
    const KkElement *parent = element->parent;
    const KkElement *displaced = NULL;
    gboolean moves_down = FALSE;
    guint position = 0;
    KK_FOR_TAGGED (sibling, parent, element->tag) {
        if (position++ > index)
            break;
        displaced = sibling;
        moves_down = moves_down || sibling == element;
    }
    if (!displaced || displaced == element)
        return;

    const KkElement *before = moves_down ? displaced->next : first_of_comments(displaced);
    kk_document_begin(document, _("Reorder"));
    move_run(document, first_of_comments(element), element, before);
    kk_document_end(document);
}

gboolean
kk_place_is_foreign(KkPlace place)
{
    return place.element &&
           (place.part == KK_PART_UNKNOWN_ATTRIBUTE || place.element->tag == KK_TAG_UNKNOWN ||
            place.element->tag == KK_TAG_STRAY_TEXT);
}

/* The history cannot address an unknown attribute, so its element is swapped for one without it. */
void
kk_edit_remove_foreign(KkDocument *document, KkPlace place)
{
    if (!kk_place_is_foreign(place) || !kk_document_contains(document, place.element))
        return;
    const KkElement *element = place.element;
    const KkElement *parent = element->parent;
    const KkElement *next = element->next;
    kk_document_begin(document, _("Remove"));
    kk_document_remove(document, element);
    if (place.part == KK_PART_UNKNOWN_ATTRIBUTE) {
        KkElement *copy = kk_document_import(document, element);
        KkAttribute **link = &copy->attributes;
        for (guint seen = 0; *link && ((*link)->key != KK_ATTR_UNKNOWN || seen++ < place.start);)
            link = &(*link)->next;
        if (*link)
            *link = (*link)->next;
        kk_document_insert(document, parent, copy, next);
    }
    kk_document_end(document);
}
