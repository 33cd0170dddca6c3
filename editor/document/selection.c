#include "document/document-private.h"

struct _KkSelection {
    GObject parent_instance;
    KkDocument *document; /* which owns this */
    GPtrArray *items;
    GHashTable *members;
    const KkElement *group;
    const KkElement *call;
    guint holds;
    gboolean items_changed;
    gboolean group_changed;
};

enum {
    SIGNAL_CHANGED,
    SIGNAL_GROUP_CHANGED,
    SIGNAL_REVEAL,
    N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE(KkSelection, kk_selection, G_TYPE_OBJECT)

static void
kk_selection_finalize(GObject *object)
{
    KkSelection *self = KK_SELECTION(object);
    g_ptr_array_unref(self->items);
    g_hash_table_unref(self->members);
    G_OBJECT_CLASS(kk_selection_parent_class)->finalize(object);
}

static void
kk_selection_class_init(KkSelectionClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = kk_selection_finalize;
    signals[SIGNAL_CHANGED] = g_signal_new("changed", KK_TYPE_SELECTION, G_SIGNAL_RUN_LAST, 0, NULL,
                                           NULL, NULL, G_TYPE_NONE, 0);
    signals[SIGNAL_GROUP_CHANGED] = g_signal_new(
        "group-changed", KK_TYPE_SELECTION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    signals[SIGNAL_REVEAL] = g_signal_new("reveal", KK_TYPE_SELECTION, G_SIGNAL_RUN_LAST, 0, NULL,
                                          NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
kk_selection_init(KkSelection *self)
{
    self->items = g_ptr_array_new();
    self->members = g_hash_table_new(NULL, NULL);
}

KkSelection *
kk_selection_new(KkDocument *document)
{
    KkSelection *self = g_object_new(KK_TYPE_SELECTION, NULL);
    self->document = document;
    return self;
}

void
kk_selection_hold(KkSelection *self)
{
    self->holds++;
}

void
kk_selection_release(KkSelection *self)
{
    if (--self->holds > 0)
        return;
    gboolean group_changed = self->group_changed;
    gboolean items_changed = self->items_changed;
    self->group_changed = self->items_changed = FALSE;
    if (group_changed)
        g_signal_emit(self, signals[SIGNAL_GROUP_CHANGED], 0);
    if (items_changed)
        g_signal_emit(self, signals[SIGNAL_CHANGED], 0);
}

const GPtrArray *
kk_selection_get_items(KkSelection *self)
{
    return self->items;
}

const KkElement *
kk_selection_get_single(KkSelection *self)
{
    return self->items->len == 1 ? self->items->pdata[0] : NULL;
}

gboolean
kk_selection_contains(KkSelection *self, const KkElement *element)
{
    return g_hash_table_contains(self->members, element);
}

void
kk_selection_set_all(KkSelection *self, const GPtrArray *elements)
{
    g_autoptr(GPtrArray) old = self->items;
    self->items = g_ptr_array_new();
    g_hash_table_remove_all(self->members);
    for (guint i = 0; i < elements->len; i++) {
        if (g_hash_table_add(self->members, elements->pdata[i]))
            g_ptr_array_add(self->items, elements->pdata[i]);
    }
    gboolean same = old->len == self->items->len;
    for (guint i = 0; same && i < old->len; i++)
        same = old->pdata[i] == self->items->pdata[i];
    kk_selection_hold(self);
    self->items_changed = self->items_changed || !same || self->call;
    self->call = NULL;
    kk_selection_release(self);
}

void
kk_selection_set(KkSelection *self, const KkElement *element)
{
    g_autoptr(GPtrArray) elements = g_ptr_array_new();
    if (element)
        g_ptr_array_add(elements, (gpointer)element);
    kk_selection_set_all(self, elements);
}

void
kk_selection_set_call(KkSelection *self, const KkElement *state)
{
    kk_selection_hold(self);
    kk_selection_set(self, state);
    self->call = state;
    self->items_changed = TRUE;
    kk_selection_release(self);
}

const KkElement *
kk_selection_get_call(KkSelection *self)
{
    return self->call;
}

static gboolean
is_box(const KkElement *element)
{
    return element->tag == KK_TAG_STATE || element->tag == KK_TAG_GROUP ||
           element->tag == KK_TAG_STICKY;
}

void
kk_selection_toggle(KkSelection *self, const KkElement *element)
{
    g_autoptr(GPtrArray) elements = g_ptr_array_new();
    for (guint i = 0; i < self->items->len && is_box(element); i++) {
        if (self->items->pdata[i] != element && is_box(self->items->pdata[i]))
            g_ptr_array_add(elements, self->items->pdata[i]);
    }
    if (!kk_selection_contains(self, element))
        g_ptr_array_add(elements, (gpointer)element);
    kk_selection_set_all(self, elements);
}

const KkElement *
kk_selection_get_group(KkSelection *self)
{
    return self->group;
}

void
kk_selection_open_group(KkSelection *self, const KkElement *group)
{
    if (group == self->group)
        return;
    kk_selection_hold(self);
    self->group = group;
    self->group_changed = TRUE;
    kk_selection_set(self, NULL);
    kk_selection_release(self);
}

/* The state, group or sticky that @element is drawn as part of, or NULL. */
static const KkElement *
find_box(KkSelection *self, const KkElement *element)
{
    if (element->tag == KK_TAG_NODE || element->tag == KK_TAG_THUMBNAIL)
        return kk_document_find_state(self->document, kk_element_get(element, KK_ATTR_STATE));
    while (element && !is_box(element))
        element = element->parent;
    return element;
}

void
kk_selection_reveal(KkSelection *self, KkPlace place)
{
    const KkElement *element = place.element;
    if (!kk_document_contains(self->document, element))
        return;
    const KkElement *box = find_box(self, element);
    kk_selection_hold(self);
    if (box)
        kk_selection_open_group(
            self, kk_layout_index_get_group(kk_document_get_layout(self->document), box));
    kk_selection_set(
        self, kk_tag_is_arrow(element->tag) || kk_tag_is_declaration(element->tag) ? element : box);
    kk_selection_release(self);
    g_signal_emit(self, signals[SIGNAL_REVEAL], 0, &place);
}

static const KkElement *
find_namesake(KkSelection *self, const KkElement *element)
{
    const KkElement *root = kk_document_get_machine(self->document)->root;
    const char *name = kk_element_get(element, KK_ATTR_NAME);
    if (element->tag == KK_TAG_STATE)
        return kk_document_find_state(self->document, name);
    const KkElement *parent =
        element->tag == KK_TAG_GROUP ? kk_element_find_child(root, KK_TAG_LAYOUT) : root;
    if (!parent || !name)
        return NULL;
    KK_FOR_TAGGED (other, parent, element->tag) {
        if (kk_names_equal(name, kk_element_get(other, KK_ATTR_NAME)))
            return other;
    }
    return NULL;
}

static const KkElement *
find_survivor(KkSelection *self, const KkElement *element)
{
    if (!element || kk_document_contains(self->document, element))
        return element;
    gboolean reloaded = kk_element_find_enclosing(element, KK_TAG_MACHINE) != NULL;
    return reloaded ? find_namesake(self, kk_tag_is_arrow(element->tag) ? element->parent : element)
                    : NULL;
}

void
kk_selection_prune(KkSelection *self)
{
    const KkElement *group = find_survivor(self, self->group);
    g_autoptr(GPtrArray) kept = g_ptr_array_new();
    for (guint i = 0; i < self->items->len; i++) {
        const KkElement *item = find_survivor(self, self->items->pdata[i]);
        const KkElement *box = item ? find_box(self, item) : NULL;
        if (item && (!box || kk_layout_index_get_group(kk_document_get_layout(self->document),
                                                       box) == group))
            g_ptr_array_add(kept, (gpointer)item);
    }
    const KkElement *call = find_survivor(self, self->call);
    kk_selection_hold(self);
    kk_selection_open_group(self, group);
    if (call && kept->len == 1 && kk_element_get(call, KK_ATTR_CALL))
        kk_selection_set_call(self, call);
    else
        kk_selection_set_all(self, kept);
    kk_selection_release(self);
}
