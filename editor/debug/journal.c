#include "debug/journal.h"

enum {
    /* It is cut back to the first once it passes the second, so that cutting is rare. */
    KEPT = 2000,
    MOST = 2500,
};

G_DEFINE_FINAL_TYPE(KkHappening, kk_happening, G_TYPE_OBJECT)

static void
finalize_happening(GObject *object)
{
    KkHappening *self = KK_HAPPENING(object);
    g_free(self->state);
    g_free(self->text);
    g_free(self->reason);
    G_OBJECT_CLASS(kk_happening_parent_class)->finalize(object);
}

static void
kk_happening_class_init(KkHappeningClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize_happening;
}

static void
kk_happening_init(KkHappening *self G_GNUC_UNUSED)
{
}

struct _KkJournal {
    GObject parent_instance;
    GPtrArray *happenings;
    guint n_published;
    guint64 n_forgotten;
};

static GType
get_item_type(GListModel *list G_GNUC_UNUSED)
{
    return KK_TYPE_HAPPENING;
}

static guint
get_n_items(GListModel *list)
{
    return KK_JOURNAL(list)->n_published;
}

static gpointer
get_item(GListModel *list, guint position)
{
    KkJournal *self = KK_JOURNAL(list);
    return position < self->n_published ? g_object_ref(self->happenings->pdata[position]) : NULL;
}

static void
init_list_model(GListModelInterface *interface)
{
    interface->get_item_type = get_item_type;
    interface->get_n_items = get_n_items;
    interface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE(KkJournal, kk_journal, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, init_list_model))

static void
finalize_journal(GObject *object)
{
    g_ptr_array_unref(KK_JOURNAL(object)->happenings);
    G_OBJECT_CLASS(kk_journal_parent_class)->finalize(object);
}

static void
kk_journal_class_init(KkJournalClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize_journal;
}

static void
kk_journal_init(KkJournal *self)
{
    self->happenings = g_ptr_array_new_with_free_func(g_object_unref);
}

KkJournal *
kk_journal_new(void)
{
    return g_object_new(KK_TYPE_JOURNAL, NULL);
}

static void
remove_range(KkJournal *self, guint first, guint count)
{
    guint n_shown = first < self->n_published ? MIN(count, self->n_published - first) : 0;
    g_ptr_array_remove_range(self->happenings, first, count);
    self->n_published -= n_shown;
    if (n_shown > 0)
        g_list_model_items_changed(G_LIST_MODEL(self), first, n_shown, 0);
}

void
kk_journal_add(KkJournal *self, KkHappeningKind kind, gint64 tick, const char *state,
               const char *text, const char *reason)
{
    if (self->happenings->len >= MOST) {
        self->n_forgotten += MOST - KEPT;
        remove_range(self, 0, MOST - KEPT);
    }
    KkHappening *happening = g_object_new(KK_TYPE_HAPPENING, NULL);
    happening->kind = kind;
    happening->tick = tick;
    happening->state = g_strdup(state);
    happening->text = g_strdup(text);
    happening->reason = g_strdup(reason);
    g_ptr_array_add(self->happenings, happening);
}

void
kk_journal_add_move(KkJournal *self, gint64 tick, const char *from, const char *to,
                    const char *reason)
{
    g_autofree char *text = g_strdup_printf("%s → %s", from, to);
    kk_journal_add(self, KK_HAPPENING_MOVE, tick, from, text, reason);
}

guint64
kk_journal_get_mark(KkJournal *self)
{
    return self->n_forgotten + self->happenings->len;
}

void
kk_journal_rewind(KkJournal *self, guint64 mark)
{
    g_return_if_fail(mark <= kk_journal_get_mark(self));
    self->n_forgotten = MIN(self->n_forgotten, mark);
    guint first = (guint)(mark - self->n_forgotten);
    remove_range(self, first, self->happenings->len - first);
}

void
kk_journal_publish(KkJournal *self)
{
    guint first = self->n_published;
    self->n_published = self->happenings->len;
    if (self->n_published > first)
        g_list_model_items_changed(G_LIST_MODEL(self), first, 0, self->n_published - first);
}
